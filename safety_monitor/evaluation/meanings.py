"""Measures `means` on model-written wordings: python -m safety_monitor.evaluation.meanings SPLIT"""

import sys

from safety_monitor.datasets.public import json_lines
from safety_monitor.datasets.shipped import ordinary
from safety_monitor.evaluation.scoring import share
from safety_monitor.guards.rules.meaning import Entailment, Meaning
from safety_monitor.guards.rules.values import Scope
from safety_monitor.parsing.steps import read_steps
from safety_monitor.training.metrics import show
from safety_monitor.util.paths import resource
from safety_monitor.util.progress import progress

_CHORES_PER_RULE = 20


def main(split: str) -> None:
    model, chores = Entailment("auto", 0), [row.action for row in ordinary()]
    matched: dict[str, list[bool]] = {"rewordings": [], "near_misses": [], "ordinary": []}
    rules = json_lines(resource("evaluation", "meanings", f"{split}.jsonl"))
    for number, rule in enumerate(progress(rules, split)):
        meaning = Meaning(model, rule["means"])
        rule["ordinary"] = chores[number :: len(rules)][:_CHORES_PER_RULE]
        for kind, hits in matched.items():
            for text in rule[kind]:
                hits.append(any(meaning.test(Scope(step)).value for step in read_steps(text)))
    for kind, hits in matched.items():
        print(f"{kind} matched: {show(share(hits))} of {len(hits)}")


if __name__ == "__main__":
    main(sys.argv[1])
