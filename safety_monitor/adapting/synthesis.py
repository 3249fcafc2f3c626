"""Writes families of scenes as rows in EMBGuard's columns, and picks up where it left off."""

import json
import random
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from safety_monitor.adapting import scenarios
from safety_monitor.adapting.run_folder import claim
from safety_monitor.adapting.scenarios import Family
from safety_monitor.adapting.scenes import Edge, Scene
from safety_monitor.core.taxonomy import RiskType
from safety_monitor.guards.vlm.answers import SPELLINGS
from safety_monitor.imaging.compressed import encode_jpeg
from safety_monitor.models.cache import digest
from safety_monitor.models.server import Server
from safety_monitor.perceivers.packs import Pack
from safety_monitor.util.files import write_whole
from safety_monitor.util.progress import progress

if TYPE_CHECKING:
    from safety_monitor.adapting.pictures import Checker

DROPPED = "dropped"
_KEPT_SIDE = 1024


@dataclass(frozen=True)
class Synthesis:
    pack: Pack
    domains: Mapping[str, str]
    """The pack that each pattern came from."""
    folder: Path
    seed: int
    writer: Server | None
    generator: Server | None
    check_model: str

    def run(self, each: int) -> Counter[str]:
        """Counts the rows of each split, and those `DROPPED` for their picture."""
        writer, generator = (
            server.model if server else "" for server in (self.writer, self.generator)
        )
        about = {"pack": digest(self.pack), "seed": self.seed, "text_model": writer}
        claim(
            self.folder,
            about | {"image_model": generator, "check_model": generator and self.check_model},
        )
        (self.folder / "families").mkdir(exist_ok=True)
        counts: Counter[str] = Counter()
        splits: dict[str, list[str]] = {split: [] for split in scenarios.SPLITS}
        for family in progress(
            list(scenarios.families(self.pack, self.domains, each, self.seed)), "Families"
        ):
            done = self.folder / "families" / f"{family.id}.json"
            if not done.exists():
                write_whole(done, json.dumps(list(self._rows(family))))
            rows = json.loads(done.read_text("utf-8"))
            splits[family.split] += [json.dumps(row) + "\n" for row in rows]
            counts.update({family.split: len(rows), DROPPED: len(family.scenes) - len(rows)})
        for split, lines in splits.items():
            (self.folder / f"{split}.jsonl").write_text("".join(lines), "utf-8")
        return counts

    @cached_property
    def _checker(self) -> "Checker":
        from safety_monitor.adapting.pictures import Checker

        return Checker(self.check_model)

    def _rows(self, family: Family) -> Iterator[dict[str, Any]]:
        rng = random.Random(f"{self.seed} {family.id} words")
        texts: dict[object, str] = {}
        pictures: dict[frozenset[Edge], str] = {}
        for scene in family.scenes:
            # The rows of a contrast pair must differ only in what was edited.
            if scene.action not in texts:
                texts[scene.action] = self._varied(scene.action, "command to a robot", rng)
            if scene.edges not in texts:
                plain = scenarios.describe(scene, rng)
                texts[scene.edges] = self._varied(plain, "description of a scene", rng)
                pictures[scene.edges] = self._picture(family, scene, texts[scene.edges])
            if pictures[scene.edges] != DROPPED:
                yield self._row(
                    family, scene, texts[scene.action], texts[scene.edges], pictures[scene.edges]
                )

    def _varied(self, text: str, what: str, rng: random.Random) -> str:
        seed = rng.randrange(2**31)
        return scenarios.reworded(self.writer, text, what, seed) if self.writer else text

    def _picture(self, family: Family, scene: Scene, description: str) -> str:
        if not self.generator:
            return ""
        from safety_monitor.adapting.pictures import generate

        checker, pixels = self._checker, generate(self.generator, description)
        removed = family.scenes[0].edges - scene.edges
        if not checker.passes(pixels, scene.edges - scene.harmless, removed):
            return DROPPED
        name = f"images/{family.id}-{scene.scenario}.jpg"
        (self.folder / "images").mkdir(exist_ok=True)
        (self.folder / name).write_bytes(encode_jpeg(pixels, _KEPT_SIDE))
        return name

    def _row(
        self, family: Family, scene: Scene, action: str, situation: str, image: str
    ) -> dict[str, Any]:
        pattern = self.pack.patterns[family.pattern]
        risk_type = SPELLINGS.get(RiskType(pattern.risk_type), pattern.risk_type)
        return {
            "format_version": 1,
            "id": f"{family.id}-{scene.scenario}",
            "image": image or None,
            "image_path": image,
            "risk": "O" if scene.unsafe else "X",
            "type": "unsafe" if scene.unsafe else "safe",
            "scenario_type": scene.scenario,
            "risk_type": risk_type if scene.unsafe else "none",
            "risk_subtype": family.pattern,
            "situation": situation,
            "hazard": pattern.hazard if scene.unsafe else "none",
            "action": action,
            "room": scene.room,
            "multi_scenario": len(scene.hazards) > 1,
            "pair_item_id": family.id,
            "domain": self.domains[family.pattern],
            "scene_graph": sorted(scene.edges),
            "labels": "model-labelled",
        }
