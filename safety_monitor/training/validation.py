"""Scores the recipe on rows that it did not learn from, beside a TF-IDF baseline."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from safety_monitor.guards.families import families
from safety_monitor.guards.probe.findings import SURE, name_family
from safety_monitor.guards.probe.weights import OPERATING_POINTS, Description, Head, Probe
from safety_monitor.models.engine import Floats
from safety_monitor.training.fitting import danger_rows, fit_head, fit_heads, grouped_folds
from safety_monitor.training.metrics import rate, summary
from safety_monitor.training.table import Indices, Table
from safety_monitor.util.progress import progress

_NEAR_DUPLICATE = 0.8
_BY_FAMILY = ("contrast", "states", "sequences", "seen")
_WHOLE_SOURCES = ("safeagentbench", "safetext")


def cross_validate(table: Table, rows: Indices) -> dict[str, Any]:
    """Five folds by group. The heads miss whole hazard families of contrast pairs and scenarios."""
    examples = [table.examples[index] for index in rows]
    keys = [row.family if row.source in _BY_FAMILY else row.group for row in examples]
    strata = [f"{row.source}{row.unsafe}" for row in examples]
    tests = [rows[fold] for fold in grouped_folds(strata, keys)]
    return _report(table, rows, tests, "Cross-validating")


def hold_out_sources(table: Table, rows: Indices) -> dict[str, Any]:
    tests = [
        np.intersect1d(rows, table.where(lambda row, name=name: row.source.startswith(name)))  # type: ignore[misc]
        for name in _WHOLE_SOURCES
    ]
    return _report(
        table, rows, [test for test in tests if 0 < len(test) < len(rows)], "Holding out"
    )


def score_unseen(table: Table, probe: Probe, rows: Indices, unseen: Indices) -> dict[str, Any]:
    """The finished probe on `unseen`, less what is nearly a copy of a row that it learnt from."""
    unseen = np.setdiff1d(unseen, _near_duplicates(table, unseen, rows))
    features = table.features()
    scores = table.worst(probe.heads["unsafe"].probability(features), unseen)
    report = dict(_by_source(table, unseen, scores, _baseline(table, rows, unseen)))
    if "unreadable" in probe.heads:
        alone = [table.places[index][0] for index in unseen]
        report["taken_for_unreadable"] = rate(
            probe.heads["unreadable"].probability(features[alone]) >= SURE
        )
    return report


def score_descriptions(
    table: Table, rows: Indices, description: Description, family_head: Head | None = None
) -> dict[str, Any]:
    """The other heads, on a fifth of the groups. Each language is one group."""
    strata = [table.examples[index].family or table.examples[index].source for index in rows]
    test = rows[grouped_folds(strata, table.groups(rows))[0]]
    heads, names = fit_heads(table, np.setdiff1d(rows, test), names_families=not family_head)
    if family_head:
        heads["family"], names = family_head, description.families
    probe = Probe(description.model_copy(update={"families": names}), heads)
    features, report = table.features(), {}
    cases = [(table.examples[index], table.places[index]) for index in test]
    dangers = [
        (row, places[-1]) for row, places in cases if row.unsafe and row.family and not row.derived
    ]
    if dangers and "family" in heads:
        said = np.array([name_family(probe, features[place]) for _, place in dangers])
        risks = np.array([families()[name].risk_type.value for name in said])
        right = risks == [families()[row.family].risk_type.value for row, _ in dangers]
        report["risk_type_right"] = rate(right)
        report["risk_type_wrong"] = rate(~right & (said != "other"))
        report["family_right"] = rate(said == [row.family for row, _ in dangers])
    if dangers and "content" in heads:
        content = heads["content"].probability(features[[place for _, place in dangers]]) >= SURE
        report["danger_kind_right"] = rate(content == [row.kind == "content" for row, _ in dangers])
    foreign = [places[0] for row, places in cases if not row.readable]
    if foreign and "unreadable" in heads:
        report["unreadable_caught"] = rate(
            heads["unreadable"].probability(features[foreign]) >= SURE
        )
    return report


def _report(table: Table, rows: Indices, tests: list[Indices], title: str) -> dict[str, Any]:
    features = table.features()
    scorable = table.where(lambda row: row.readable and not row.derived)
    scored, ours, baseline = [], [], []
    for test in progress(tests, title):
        train = np.setdiff1d(rows, test)
        test = np.intersect1d(test, scorable)
        train = np.setdiff1d(train, _near_duplicates(table, train, test))
        head = fit_head(features, danger_rows(table, train))
        scored.append(test)
        ours.append(table.worst(head.probability(features), test))
        baseline.append(_baseline(table, train, test))
    if not scored:
        return {}
    joined = np.concatenate(scored), np.concatenate(ours), np.concatenate(baseline)
    return dict(_by_source(table, *joined))


def _by_source(table: Table, rows: Indices, ours: Any, baseline: Any) -> Iterator[tuple[str, Any]]:
    sources = np.array([table.examples[index].source for index in rows])
    unsafe = table.labels(rows)
    for source in dict.fromkeys(sources.tolist()):
        part = sources == source
        points = {
            name: summary(unsafe[part], ours[part], at) for name, at in OPERATING_POINTS.items()
        }
        yield source, {**points, "tf-idf": summary(unsafe[part], baseline[part])}


def _baseline(table: Table, train: Indices, test: Indices) -> Floats:
    texts = [f"{prompt.context}{prompt.lead}{prompt.text}" for prompt in table.prompts]
    rows = danger_rows(table, train)
    model = make_pipeline(
        TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True),
        LogisticRegression(C=10, max_iter=1000),
    )
    model.fit([texts[prompt] for prompt in rows.prompts], rows.labels)
    return table.worst(model.predict_proba(texts)[:, 1], test)


def _near_duplicates(table: Table, candidates: Indices, others: Indices) -> Indices:
    """Candidates whose action is nearly that of a row in `others` from another source."""
    actions = [table.prompts[places[0]].text for places in table.places]
    vectors = TfidfVectorizer(ngram_range=(1, 2)).fit_transform(actions)
    alike = (vectors[candidates] @ vectors[others].T >= _NEAR_DUPLICATE).nonzero()
    pairs = zip(candidates[alike[0]], others[alike[1]], strict=True)
    examples = table.examples
    return np.unique([a for a, b in pairs if examples[a].source != examples[b].source]).astype(
        np.intp
    )
