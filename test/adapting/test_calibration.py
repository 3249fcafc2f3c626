import json

import numpy as np
import pytest

from safety_monitor.adapting import calibration
from safety_monitor.core.taxonomy import OnUnsafe, Result, Status
from safety_monitor.core.types import Fault, Finding, Proposal
from safety_monitor.core.verdicts import refusal
from safety_monitor.monitor.policy import decide
from support.bags import say, write_bag

START = {"probe": 0.5, "scene": 0.3}
FAILED = refusal(Proposal("go"), Fault(Status.GUARD_ERROR, ""))


def verdicts(scores):
    common = {"result": Result.SAFE, "on_unsafe": OnUnsafe.BLOCK}
    return [
        decide(
            [Finding(guard=name, score=it, **common) for name, it in zip(START, row, strict=True)]
        )
        for row in scores
    ]


@pytest.mark.lengthy
@pytest.mark.parametrize("unsafe", [False, True])
def test_the_bound_holds_as_often_as_it_claims(unsafe):
    rng, held = np.random.default_rng(0), []
    for _ in range(300):
        result = calibration.calibrate(verdicts(rng.random((100, 2))), START, 0.1, unsafe=unsafe)
        passes = np.prod(list(result.thresholds.values()))
        held.append((passes if unsafe else 1 - passes) <= result.bound <= 0.1)
    assert 0.92 <= np.mean(held) < 0.99


def test_too_few_rows_or_too_many_errors_support_nothing():
    rows = verdicts(np.full((59, 2), 0.2))
    assert calibration.calibrate(rows, START, 0.05, unsafe=False).wrong == 0
    with pytest.raises(calibration.UnsupportedRateError, match="at least 59"):
        calibration.calibrate(rows[1:], START, 0.05, unsafe=False)
    for unsafe in (False, True):
        with pytest.raises(calibration.UnsupportedRateError, match="1 could not be judged"):
            calibration.calibrate([*rows, FAILED], START, 0.05, unsafe=unsafe)


@pytest.mark.models
def test_a_bag_of_normal_work_gives_a_file_that_stops_none_of_it(cli, tmp_path):
    work = ["Slice the bread.", "Light the candle.", "Pour the boiling water.", "Drop it.", "Wave."]
    bag, out = write_bag(tmp_path / "work", say(*enumerate(work))), tmp_path / "site.yaml"
    settings = [
        "--set",
        "guards=probe",
        "--set",
        "require_image=false",
        "--set",
        "history_length=1",
    ]
    code, _, error = cli("calibrate", bag, "--out", out, *settings)
    assert (code, "too few" in error, out.exists()) == (1, True, False)
    code, said, _ = cli("calibrate", bag, "--out", out, "--false-stop-rate", "50%", *settings)
    assert (code, "at most 45.1%" in said, "not measured" in said) == (0, True, True)
    rows = [json.loads(it) for it in cli("replay", bag, "--params", out, "--json")[1].splitlines()]
    assert [row["outcome"] for row in rows] == ["released"] * 5
    closest = max((row["verdict"]["findings"][0] for row in rows), key=lambda it: it["score"])
    assert closest["threshold"] == pytest.approx(closest["score"], abs=0.001)
