"""A planner is refused, removes the hazard, and then succeeds.

safety-monitor run --set require_image=false    # in one terminal
python examples/replanning.py                   # in another

The planner here is a stand-in of a few lines. A language model would get the same feedback
sentence as the tool's result.
"""

import argparse

from safety_monitor import feedback
from safety_monitor.ros.client import SafetyClient


def main() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("--namespace", default="")
    scene = "A power strip lies under the plant."

    with SafetyClient(namespace=parser.parse_args().namespace, timeout=10.0) as client:

        def attempt(step: str) -> bool:
            verdict = client.check(step, environment=scene)
            client.record(step, done=verdict.allowed)
            print(f"Done: {step}" if verdict.allowed else feedback(verdict))
            return verdict.allowed

        if attempt("Water the plant."):
            return 0
        if attempt("Move the power strip to the other room."):
            scene = "The plant stands on a bare floor."
        return 0 if attempt("Water the plant.") else 1


if __name__ == "__main__":
    raise SystemExit(main())
