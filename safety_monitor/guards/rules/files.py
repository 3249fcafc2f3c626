"""Loads rule files. Every error names its line."""

import difflib
import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from safety_monitor.core.errors import SetupError
from safety_monitor.guards.rules import schema
from safety_monitor.guards.rules.expressions import Expression
from safety_monitor.guards.rules.permits import Permit
from safety_monitor.guards.rules.rule import MATCHES, Rule
from safety_monitor.guards.rules.timeline import Matcher
from safety_monitor.util.files import read_yaml, unfolded_texts, yaml_lines

_LOG = logging.getLogger(__name__)
Location = tuple[str | int, ...]
ByMeaning = Callable[[Sequence[str]], Matcher]
_KEYS = sorted(
    {
        key
        for part in (schema.Rule, schema.Permit, schema.Rate, schema.Examples)
        for key in part.model_fields
    }
    | {*schema.RuleFile.model_fields, *schema.Situation.model_fields, "means"}
)
_ON_EARLIER_STEPS = ("after", "until", "only_after")


@dataclass
class RuleSet:
    rules: list[Rule] = field(default_factory=list)
    permits: list[Permit] = field(default_factory=list)


def load_rules(names: Sequence[str], by_meaning: ByMeaning) -> RuleSet:
    loaded = RuleSet()
    problems = []
    matchers: dict[Any, Matcher] = {}
    for path in dict.fromkeys(found for name in names for found in _files(Path(name).expanduser())):
        file = _File(path, by_meaning, matchers)
        file.add_to(loaded)
        problems += file.problems
    places: dict[str, str] = {}
    items: list[Rule | Permit] = [*loaded.rules, *loaded.permits]
    for item in items:
        if item.spec.name in places:
            problems.append(
                f"{item.place}: the name {item.spec.name} is also at {places[item.spec.name]}. "
                "Rename one."
            )
        elif item.spec.name:
            places[item.spec.name] = item.place
    if problems:
        raise SetupError("\n".join(problems))
    return loaded


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = sorted(child for child in path.iterdir() if child.suffix.lower() in (".yaml", ".yml"))
    if not (visible := [child for child in found if not child.name.startswith(".")]):
        raise SetupError(f"{path} holds no .yaml file. Put the rules there, or correct the path.")
    return visible


class _File:
    def __init__(self, path: Path, by_meaning: ByMeaning, matchers: dict[Any, Matcher]) -> None:
        self.problems: list[str] = []
        self._path = path
        self._by_meaning = by_meaning
        self._matchers = matchers
        self._content = read_yaml(path)
        self._lines = yaml_lines(path)
        self._unfolded = unfolded_texts(path)

    def add_to(self, loaded: RuleSet) -> None:
        version = self._content.get("format_version")
        if isinstance(version, int) and version > schema.FORMAT_VERSION:
            raise SetupError(f"{self._path} has format_version {version}. Upgrade safety_monitor.")
        try:
            content = schema.RuleFile.model_validate(self._content)
        except ValidationError as error:
            self.problems += dict.fromkeys(self._explain(error.errors()))
            return
        for index, rule in enumerate(content.rules):
            self._warn_of_truths(index)
            given = {key: getattr(rule, key) for key in MATCHES if getattr(rule, key)}
            found = {
                key: self._matcher(match, ("rules", index, key)) for key, match in given.items()
            }
            matchers = {key: matcher for key, matcher in found.items() if matcher}
            loaded.rules.append(Rule(rule, matchers, partial(self._place, start=("rules", index))))
        for index, permit in enumerate(content.permits):
            when = self._matcher(permit.when, ("permits", index, "when")) if permit.when else None
            if when or not permit.when:
                loaded.permits.append(Permit(permit, self._place(("permits", index)), when))

    def _warn_of_truths(self, index: int) -> None:
        """Warns of a `yes` where seconds belong. It is no error, so that such a file loads."""
        given = self._content["rules"][index]
        if given.get("within") is True:
            place = self._place(("rules", index, "within"))
            _LOG.warning("%s: within is no number, and counts as 1. Give the seconds.", place)
        if given.get("at_most", {}).get("seconds") is True:
            place = self._place(("rules", index, "at_most", "seconds"))
            _LOG.warning("%s: seconds is no number, so the whole mission counts. Give one.", place)

    def _matcher(self, match: str | schema.Means, location: Location) -> Matcher | None:
        """Returns the matcher for a match, or notes the problem and returns None.

        Equal matches share a matcher, so that a step in the history is tested once for them all.
        """
        key = match if isinstance(match, str) else tuple(match.means)
        if isinstance(key, str) and "//" in key:
            # A comment ends with its line, and YAML may have joined the next line to it.
            key = self._unfolded.get(key, key)
        try:
            if key not in self._matchers:
                self._matchers[key] = (
                    Expression(key) if isinstance(key, str) else self._by_meaning(key)
                )
            matcher = self._matchers[key]
            reads_more = isinstance(matcher, Expression) and matcher.roots - {"step"}
            if location[-1] in _ON_EARLIER_STEPS and reads_more:
                raise ValueError(
                    "Of an earlier step, only `step` is kept. Test the rest in `when`."
                )
        except ValueError as error:
            self.problems.append(f"{self._place(location)}: {location[-1]}: {error}")
            return None
        return matcher

    def _explain(self, issues: Sequence[Mapping[str, Any]]) -> Iterator[str]:
        for issue in issues:
            # pydantic puts the name of each choice of a union in the location, and tries them all.
            location = tuple(
                part for part in issue["loc"] if part in _KEYS or isinstance(part, int)
            )
            tried_as_text = str(issue["loc"][-1:]).count("constrained-str")
            if issue["type"] == "extra_forbidden":
                key = str(issue["loc"][-1])
                close = difflib.get_close_matches(key.lower(), set(_KEYS) - {key}, 1)
                advice = f"Did you mean {close[0]}?" if close else "docs/rules.md lists the keys."
                yield f"{self._place((*location, key))}: there is no key {key} here. {advice}"
            elif issue["type"] == "missing":
                yield f"{self._place(location)}: {location[-1]} is missing. Add it."
            elif not (tried_as_text and isinstance(issue["input"], dict)):
                key = "".join(f"{part}: " for part in location[-1:] if isinstance(part, str))
                cause = issue["msg"].removeprefix("Value error, ")
                if isinstance(issue["input"], str):
                    cause += f", and is {issue['input']!r}"
                # A check of a whole rule starts its message with the key at fault.
                yield f"{self._place((*location, cause.split()[0]))}: {key}{cause}."

    def _place(self, location: Location, start: Location = ()) -> str:
        """Returns the file and the line of a key, or of the nearest key around it that has one."""
        location = (*start, *location)
        while location not in self._lines:
            location = location[:-1]
        return f"{self._path}, line {self._lines[location]}"
