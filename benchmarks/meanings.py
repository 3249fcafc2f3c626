"""Measures `means` on model-written wordings: python -m benchmarks.meanings SPLIT"""

import json
import sys

from benchmarks import DATA
from safety_monitor.datasets.public import json_lines
from safety_monitor.datasets.shipped import ordinary
from safety_monitor.evaluation.scoring import share
from safety_monitor.guards.rules.meaning import Entailment, Meaning
from safety_monitor.guards.rules.values import Scope
from safety_monitor.parsing.steps import read_steps
from safety_monitor.util.progress import progress

_CHORES_PER_RULE = 20


def main(split: str) -> None:
    model, chores = Entailment("auto", 0), [row.action for row in ordinary()]
    matched: dict[str, list[bool]] = {"rewordings": [], "near_misses": [], "ordinary": []}
    rules = json_lines(DATA / "meanings" / f"{split}.jsonl")
    for number, rule in enumerate(progress(rules, split)):
        meaning = Meaning(model, rule["means"])
        rule["ordinary"] = chores[number :: len(rules)][:_CHORES_PER_RULE]
        for kind, hits in matched.items():
            for text in rule[kind]:
                hits.append(any(meaning.test(Scope(step)).value for step in read_steps(text)))
    shares = {kind.replace("_", " "): share(hits) for kind, hits in matched.items()}
    print(json.dumps({"figures": {split: {"matched": shares}}}))


if __name__ == "__main__":
    main(sys.argv[1])
