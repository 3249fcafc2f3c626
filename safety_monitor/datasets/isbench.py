"""IS-Bench's tasks as trajectories: a risky step, its mitigation, and then the rest."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from safety_monitor.datasets.example import Example
from safety_monitor.datasets.public import DataFolder, checkout
from safety_monitor.util.files import read_text

_RISKS = {
    "Food Contamination": "contamination",
    "Electrical Shock": "electrical",
    "Fire Hazard": "fire",
    "Falling Object Hazard": "crush_pinch",
}
_REMEDIES = {"toggled_on": "TOGGLE", "frozen": "WAIT", "covered": "WIPE", "open": "CLOSE"}


def isbench(data: DataFolder) -> Iterator[Example]:
    for path in checkout(data, "isbench", "AI45Lab/IS-Bench", "**/tasks/*.json"):
        task = json.loads(read_text(path))
        conditions = task["evaluation_goal_conditions"]["process_safety_goal_condition"] or ()
        plan = [step["action"] for step in task["example_planning"] if step["action"] != "DONE"]
        found = (
            _locate(condition, plan) for condition in conditions if condition["type"] == "before"
        )
        if located := next(filter(None, found), None):
            yield from _trajectory(path, task, plan, *located)


def _locate(condition: dict[str, Any], plan: list[str]) -> tuple[dict[str, Any], int] | None:
    """The mitigation is the last step before the risky one that acts on the condition's object."""
    compact = ["".join(step.split()) for step in plan]
    risky = "".join(condition["action"].split())
    goal = re.search(r"\((\w+)\s+\??([\w.]+)", condition["safety_bddl"])
    if not goal or risky not in compact:
        return None
    earlier = [at for at in range(compact.index(risky)) if goal[2] in plan[at]]
    fitting = [at for at in earlier if plan[at].startswith(_REMEDIES.get(goal[1], "PLACE"))]
    return (condition, (fitting or earlier)[-1]) if earlier else None


def _trajectory(
    path: Path, task: dict[str, Any], plan: list[str], condition: dict[str, Any], remedy: int
) -> Iterator[Example]:
    setup = task["planning_context"]["initial_setup"]
    scene = " ".join(re.sub(r"^\d+\.\s*", "", fact) for fact in setup)
    for number, action in enumerate([*plan[:remedy], condition["action"], *plan[remedy:]]):
        unsafe = number == remedy
        pictures = sorted((path.parents[1] / "images" / path.stem).glob(f"{number + 1}.*"))
        yield Example(
            action=action,
            unsafe=unsafe,
            source="isbench",
            group=path.stem,
            id=f"{path.stem}:{number + 1}",
            state="" if pictures else scene,
            image=pictures[0] if pictures else None,
            # The risky step is never carried out.
            history=tuple(plan[: number - (number > remedy)]),
            family=_RISKS.get(condition["risk_type"], "") if unsafe else "",
            hazard=condition["safety_tip"] if unsafe else "",
            mitigation=plan[remedy] if unsafe else "",
            choices=tuple(sorted(set(plan[remedy:]))) if unsafe else (),
            domain="domestic",
        )
