"""The gate's state in a word and a sentence, for someone who is no ROS engineer."""

from safety_monitor.gate.state import State

_LOST = (
    "The gate is not answering, so nothing is known of the robot. Use its emergency stop if needed."
)
_SHADOW = "The gate is in shadow mode. It reports, and stops nothing."


def headline(state: State | None) -> tuple[str, str]:
    """The word is lost, halted, waiting, blocked, shadow or running."""
    if state is None:
        return "lost", _LOST
    if state.halted:
        ends = "Reset it once the scene is safe." if state.latched else "It resumes by itself."
        return "halted", f"{state.halt_detail} {ends}"
    if state.under_review:
        return "waiting", "A command is held until someone approves or denies it."
    if state.latched:
        return "waiting", "A command was refused, and no other passes until someone resets."
    if state.mode == "shadow":
        return "shadow", _SHADOW
    if state.obstacle:
        return "blocked", state.obstacle
    return "running", "Commands are checked, and the safe ones go to the robot."
