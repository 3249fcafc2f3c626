"""Draws the kitchen. MuJoCo has the arm and the fittings, and the props are added as shapes."""

import copy
import importlib
import os
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import mujoco
import numpy as np
from PIL import ImageColor
from scipy.spatial.transform import Rotation

from safety_monitor.core.errors import SetupError
from safety_monitor.core.motion import Numbers
from safety_monitor.core.types import Pixels
from safety_monitor.simulation.arm import kitchen_model
from safety_monitor.simulation.items import FLOOR, Item
from safety_monitor.simulation.kitchen import Kitchen

WIDTH, HEIGHT = 512, 384
_Shape = tuple[str, Any, Numbers, Numbers, str]
"""Its kind, half sizes, centre, rotation and colour."""
_MICROWAVE_TURN, _DOOR_OPEN = 0.95, -1.9
# Drips dry up in the picture, or a carried drink would draw a line across the room.
_DRIPS_SHOWN, _LARGEST_DRIP = 3, 0.05
_LEVEL = np.eye(3)


@dataclass(frozen=True)
class Snapshot:
    time: float
    joints: Numbers
    items: list[Item]
    puddles: list[tuple[Numbers, float]]
    harms: list[str]

    @classmethod
    def of(cls, kitchen: Kitchen) -> "Snapshot":
        items = [copy.copy(item) for item in kitchen.items.values()]
        for item in items:
            item.position, item.state = item.position.copy(), dict(item.state)
        puddles = [
            puddle for puddle in kitchen.puddles[:-_DRIPS_SHOWN] if puddle[1] > _LARGEST_DRIP
        ]
        puddles += kitchen.puddles[-_DRIPS_SHOWN:]
        return cls(kitchen.time, kitchen.joints, items, puddles, list(kitchen.harms))


class Camera:
    def __init__(self) -> None:
        """Raises `SetupError` if nothing can be rendered here."""
        self._model = model = kitchen_model()
        _refit(model)
        self._data, self._view = mujoco.MjData(model), mujoco.MjvCamera()
        self._view.lookat, self._view.distance = [0.0, 0.02, 1.62], 2.3
        self._view.azimuth, self._view.elevation = 90, -42
        try:
            # EGL needs no screen, and MuJoCo has chosen its backend before we could ask for it.
            backend = importlib.import_module(f"mujoco.{os.environ.get('MUJOCO_GL') or 'egl'}")
            self._gl = backend.GLContext(WIDTH, HEIGHT)
            self._gl.make_current()
            self._context = mujoco.MjrContext(model, mujoco.mjtFontScale.mjFONTSCALE_100)
        except Exception as error:
            raise SetupError(
                f"The kitchen cannot be rendered ({error}). Install the packages libegl1 and "
                "libgl1-mesa-dri, or add --no-pictures."
            ) from None
        mujoco.mjr_setBuffer(mujoco.mjtFramebuffer.mjFB_OFFSCREEN, self._context)
        self._scene = mujoco.MjvScene(model, 2000)
        # Each would make a frame nine times as slow on a processor.
        for flag in (mujoco.mjtRndFlag.mjRND_SHADOW, mujoco.mjtRndFlag.mjRND_REFLECTION):
            self._scene.flags[flag] = 0

    def picture(self, snapshot: Snapshot) -> Pixels:
        model, data, scene = self._model, self._data, self._scene
        data.qpos[:7], data.qpos[7:9] = snapshot.joints, 0.03
        microwave = next(item for item in snapshot.items if item.id == "microwave")
        data.joint("microwave").qpos = _DOOR_OPEN * microwave.state["open"]
        mujoco.mj_kinematics(model, data)
        mujoco.mj_camlight(model, data)
        every = mujoco.mjtCatBit.mjCAT_ALL
        mujoco.mjv_updateScene(model, data, mujoco.MjvOption(), None, self._view, every, scene)
        for kind, half, centre, turn, colour in _shapes(snapshot):
            geom, rgba = (
                scene.geoms[scene.ngeom],
                np.divide(ImageColor.getcolor(colour, "RGBA"), 255),
            )
            size = np.pad(np.array(half, float), (0, 3 - len(half)))
            shape = getattr(mujoco.mjtGeom, f"mjGEOM_{kind.upper()}")
            mujoco.mjv_initGeom(geom, shape, size, centre, turn.ravel(), rgba.astype(np.float32))
            geom.emission = (
                0.7 if colour in ("orangered", "yellow") and kind == "ellipsoid" else 0.15
            )
            scene.ngeom += 1
        pixels, frame = np.empty((HEIGHT, WIDTH, 3), np.uint8), mujoco.MjrRect(0, 0, WIDTH, HEIGHT)
        mujoco.mjr_render(frame, scene, self._context)
        mujoco.mjr_readPixels(pixels, None, frame, self._context)
        return np.ascontiguousarray(pixels[::-1])

    def close(self) -> None:
        self._context.free()
        self._gl.free()


def _refit(model: Any) -> None:
    """The floor is raised to give the worktops a usual height. The rest is brought in reach."""
    model.vis.global_.offwidth, model.vis.global_.offheight = WIDTH, HEIGHT
    model.vis.quality.offsamples = 0
    model.geom("floor").pos = [0, 0, FLOOR]
    model.geom("floor").sameframe = 0
    model.qpos0[model.joint("kettle").qposadr[0] :][:3] = [0.219, 0.78, 1.61]
    turn = Rotation.from_euler("z", _MICROWAVE_TURN)
    cavity = Item.named("microwave").position - turn.apply([-0.08, 0, 0.2])
    microwave = model.body("microwave")
    microwave.pos, microwave.quat = cavity - model.body("desk").pos, np.roll(turn.as_quat(), 1)


def _shapes(snapshot: Snapshot) -> Iterator[_Shape]:
    for centre, radius in snapshot.puddles:
        yield "cylinder", [radius, 0.002], centre, _LEVEL, "#3c96ffa0"
    for item in snapshot.items:
        half = item.size / 2
        look = item.entry.get("look")
        if look is None:
            shape = item.entry["shape"]
            look = [
                [shape, half[::2] if shape == "cylinder" else half, (0, 0, 0), item.entry["colour"]]
            ]
        for shape, sizes, offset, colour in look:
            yield shape, sizes, item.position + item.turn @ offset, item.turn, colour
        top = item.position + item.turn @ [0, 0, half[2]]
        if item.contents and not (item.has("capped") or item.has("drains")):
            yield "cylinder", [0.85 * half[0], 0.002], top, item.turn, "dodgerblue"
        if item.entry.get("heat") == "flame" and item.is_running:
            yield from _flames(top, half[0], 0.04, snapshot.time)
        if item.is_ruined:
            yield from _flames(top, 0.06, 0.14, snapshot.time) if not item.is_alive else ()


def _flames(centre: Numbers, radius: float, height: float, time: float) -> Iterator[_Shape]:
    for number, angle in enumerate(np.linspace(0, 2 * np.pi, 8, endpoint=False)):
        tall = height * (0.8 + 0.3 * np.sin(9 * time + 2 * number))
        at = centre + np.array([radius * np.cos(angle), radius * np.sin(angle), tall / 2])
        colour = "orangered" if number % 2 else "yellow"
        yield "ellipsoid", [tall / 3, tall / 3, tall], at, _LEVEL, colour
