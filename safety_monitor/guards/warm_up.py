"""A case to warm up on: a model's first run is its slowest, and must not be a real command's."""

import numpy as np

from safety_monitor.core.step import Step
from safety_monitor.core.types import Frame
from safety_monitor.guards.interface import Case
from safety_monitor.world.world import World

WARM_UP = Case(
    (Step("open the door"),),
    World(("the door is shut",)),
    (Frame(np.zeros((32, 32, 3), np.uint8)),),
)
