"""Verdicts and figures for a terminal. Users' text is always shown as text, never as markup."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.markup import escape
from rich.table import Table
from rich.text import Text

from safety_monitor.core.taxonomy import Decision, OnUnsafe, Result, Status
from safety_monitor.core.types import Verdict
from safety_monitor.guards.laws.terms import is_a_number
from safety_monitor.world.names import ROBOT
from safety_monitor.world.sentences import of_value
from safety_monitor.world.things import Thing
from safety_monitor.world.world import World

_MOST_SHOWN = 40
_COLOURS = {Decision.ALLOW: "green", Decision.BLOCK: "red", Decision.REVIEW: "yellow"}


def printable(text: str) -> str:
    """Without the control codes that could repaint the terminal."""
    return "".join(char if char.isprintable() or char == "\n" else " " for char in text)


def decision(verdict: Verdict) -> Text:
    return Text(verdict.decision.upper(), f"bold {_COLOURS[verdict.decision]}")


def cause(verdict: Verdict) -> str:
    if verdict.status is not Status.OK:
        return f"{verdict.status}: {verdict.explanation}"
    if verdict.rule:
        return f"rule: {verdict.rule}"
    return "" if verdict.allowed else f"{verdict.risk_type}: {verdict.hazard}"


def describe(verdict: Verdict) -> Text:
    steps = verdict.action.splitlines()
    lines = [f"  {'; '.join(steps)}"]
    if not verdict.allowed:
        lines.append(
            cause(verdict) + (f" (step {verdict.step})" if len(steps) > 1 and verdict.step else "")
        )
        if verdict.status is Status.OK:
            lines.append(f"{verdict.explanation} {verdict.mitigation}")
    lines += [f"permit: {permit}" for permit in verdict.permits.splitlines()]
    for finding in verdict.findings:
        judged = finding.result not in (Result.SKIPPED, Result.ERROR)
        note = (
            f"score {finding.score:.2f}, threshold {finding.threshold:.2f}"
            + (f", by the {finding.stage}" if finding.stage else "")
            if judged
            else finding.detail
        )
        advice = " (advice only)" if finding.on_unsafe is OnUnsafe.ADVISE else ""
        lines.append(f"{finding.guard}: {finding.result}{advice}, {note}")
    lines += [f"read: {fact.text}" for fact in verdict.facts]
    return decision(verdict) + Text(printable("\n  ".join(lines)))


def describe_world(world: World) -> Text:
    lines = [f"thing: {_describe_thing(thing)}" for thing in world.things[:_MOST_SHOWN]]
    lines += [f"known: {fact.citation}" for fact in world.facts[:_MOST_SHOWN]]
    if max(len(world.things), len(world.facts)) > _MOST_SHOWN:
        lines.append(f"--json lists all {len(world.things)} things and {len(world.facts)} facts.")
    return indented(lines)


def indented(lines: Iterable[str]) -> Text:
    return Text(printable("".join(f"\n  {line}" for line in lines)))


def _describe_thing(thing: Thing) -> str:
    parts = [f"{name}={_describe_value(value)}" for name, value in thing.properties.items()]
    parts += [f"{name.replace('_', ' ')} {', '.join(ids)}" for name, ids in thing.relations.items()]
    parts += [f"contains {', '.join(thing.contents)}"] if thing.contents else []
    return "; ".join([f"{thing.id} ({_describe_kind(thing)})", *parts])


def _describe_kind(thing: Thing) -> str:
    if thing.kinds or thing.id == ROBOT.id:
        return thing.kind or ROBOT.id
    # `kind` then only repeats the state's word, which no law knows.
    return f"{thing.kind}, of an unknown kind" if thing.kind else "of an unknown kind"


def _describe_value(value: object) -> str:
    if isinstance(value, list | tuple) and value and all(map(is_a_number, value)):
        return f"[{', '.join(map(of_value, value))}]"
    return of_value(value)


def table(title: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> Table:
    result = Table(title=title or None, box=box.SIMPLE_HEAD, title_justify="left", pad_edge=False)
    for column in columns:
        result.add_column(column, overflow="fold")
    for row in rows:
        result.add_row(
            *(cell if isinstance(cell, Text) else Text(printable(str(cell))) for cell in row)
        )
    return result


def print_figures(
    title: str, lines: Iterable[Sequence[str]], console: Console | None = None
) -> None:
    rows, section = [], ""
    for line in lines:
        rows.append(["" if line[0] == section else line[0], *line[1:]])
        section = line[0]
    (console or Console()).print(table(escape(title), ("", "", "% (95% interval)", "rows"), rows))
