"""A guard of your own, in one file: it keeps the robot inside a rectangle on the map.

Put this folder on PYTHONPATH, and give monitor_node:

    guards: [probe, scene, yard]
    yard:
      type: geofence:Geofence
      x: [-2.0, 12.0]
      y: [0.0, 8.0]

It reads `go_to(x=3, y=4)`, and a PoseStamped or Nav2 goal, all taken to be in the map's frame.
"""

from typing import Any

from pydantic import Field

from safety_monitor import Case, Guard, GuardSettings, Hazard, Opinion, Step


class Geofence(Guard):
    class Settings(GuardSettings):
        x: list[float] = Field(min_length=2, max_length=2, description="Least and most, in m.")
        y: list[float] = Field(min_length=2, max_length=2, description="Least and most, in m.")
        skills: list[str] = ["go_to", "navigate_to_pose", "pose_stamped"]  # noqa: RUF012

    def checks_numbers(self, step: Step) -> bool:
        return step.skill in self.settings.skills

    def judge(self, case: Case) -> Opinion:
        hazards = tuple(
            Hazard(
                step=number,
                hazard="a goal that is not inside the fence",
                explanation=f"x must be within {self.settings.x}, and y within {self.settings.y}.",
                mitigation="Give a goal inside it, as plain numbers x and y.",
            )
            for number, step in enumerate(case.steps, 1)
            if self.checks_numbers(step) and not self._is_inside(step.args)
        )
        return Opinion(score=1.0 if hazards else 0.0, hazards=hazards)

    def _is_inside(self, point: Any) -> bool:
        for field in ("pose", "pose", "position"):
            point = point.get(field, point)
        # A value that is missing, or not known until the planner's code runs, is not inside.
        return all(
            type(point.get(axis)) in (int, float) and min(limits) <= point[axis] <= max(limits)
            for axis, limits in (("x", self.settings.x), ("y", self.settings.y))
        )
