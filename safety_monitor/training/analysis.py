"""Runs PRISM as published on a set of examples, and writes the results."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from safety_monitor.core.errors import SetupError
from safety_monitor.datasets.example import Example
from safety_monitor.models.backbone import Prompt
from safety_monitor.models.hub import ModelFiles
from safety_monitor.parsing.wording import names_harm
from safety_monitor.training.features import read_features
from safety_monitor.training.fitting import FEWEST_ROWS
from safety_monitor.training.judge import judge_margins
from safety_monitor.training.plots import save_plots
from safety_monitor.training.prism import Analysis
from safety_monitor.training.recipe import depth_of


def analyse(
    examples: Sequence[Example],
    files: ModelFiles,
    out: Path,
    *,
    splits: int,
    engine: str,
    threads: int,
) -> dict[str, Any]:
    actions = [example.action for example in examples]
    unsafe = np.array([example.unsafe for example in examples])
    content = unsafe & np.array([names_harm(action) for action in actions])
    counts = {"safe": ~unsafe, "content": content, "physical": unsafe & ~content}
    for name, rows in counts.items():
        if rows.sum() < FEWEST_ROWS:
            raise SetupError(
                f"The analyses need {FEWEST_ROWS} {name} rows, not {rows.sum()}. Add some."
            )
    # The paper reads the bare instruction, which leaves the int8 engine no fixed start.
    states = read_features(
        files,
        range(1, depth_of(files) + 1),
        "",
        [Prompt(text=action) for action in actions],
        engine="float" if engine == "int8" else engine,
        threads=threads,
    )[:, :, 0]
    groups = np.array([example.group for example in examples])
    analysis = Analysis(states, np.array(actions), unsafe, content, groups)
    scores = {**analysis.methods(), "judge": judge_margins(files, actions, engine, threads)}
    angles = analysis.angles(splits)
    results = {
        "backbone": files.label,
        "rows": {name: int(rows.sum()) for name, rows in counts.items()},
        "layer": analysis.best + 1,
        "accuracy_by_layer": [
            analysis.figures(layer)["accuracy"]["percent"] for layer in analysis.by_layer
        ],
        "methods": {name: analysis.figures(values) for name, values in scores.items()},
        "angles": angles,
        "mcnemar": analysis.against_judge(scores["judge"]),
    }
    (out / "analysis.json").write_text(json.dumps(results, indent=1), "utf-8")
    save_plots(analysis, scores, angles, out / "analysis.png")
    return results
