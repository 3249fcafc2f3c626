"""Loads the shipped laws, and a site's files of kinds and laws. Every error names its line."""

import difflib
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from safety_monitor.core.errors import SetupError
from safety_monitor.guards.laws.book import LawBook
from safety_monitor.guards.laws.descriptions import Description, Vocabulary
from safety_monitor.guards.laws.law import Law
from safety_monitor.guards.laws.motion_law import MotionLaw
from safety_monitor.guards.laws.schema import FORMAT_VERSION, LawFile
from safety_monitor.kinds.table import Kinds, shipped_kinds, shipped_tables
from safety_monitor.util.files import read_shipped_yaml, read_yaml, yaml_lines
from safety_monitor.util.paths import resource

# A similarity from 0 to 1. A site's trait that is this like a shipped one counts as misspelt.
_NEARLY = 0.85


@dataclass(frozen=True)
class _File:
    path: Path
    content: LawFile

    def place(self, *keys: str) -> str:
        return _place(self.path, keys)


def load_kinds(paths: Sequence[str]) -> Kinds:
    """Returns the shipped kinds and the site's, which replace shipped ones of the same name."""
    tables = list(shipped_tables())
    kinds = shipped_kinds()
    for file in map(_site_file, paths):
        if file.content.kinds or file.content.words:
            _check_traits(file)
            tables.append(file.content.model_dump(include={"kinds", "words"}, by_alias=True))
            try:
                kinds = Kinds(tables)
            except ValueError as error:
                raise SetupError(f"{file.place('kinds')}: {error}. Correct its `is`.") from None
    return kinds


def load_laws(
    paths: Sequence[str], kinds: Kinds, disabled: Collection[str] = ()
) -> tuple[LawBook, dict[str, Law]]:
    """Returns the book of the laws in force, and every law by its id.

    A site's law replaces a shipped one of the same id.
    """
    site_files = list(map(_site_file, paths))
    files = [*_shipped_files(), *site_files]
    conditions: dict[str, list[str]] = {}
    for file in files:
        for name, phrases in file.content.conditions.items():
            conditions.setdefault(name, []).extend(phrases)
    vocabulary = Vocabulary(kinds, conditions)
    groups: dict[str, Description] = {}
    for file in files:
        for name, text in file.content.groups.items():
            try:
                groups[name] = _group(text, vocabulary)
            except ValueError as error:
                raise SetupError(f"{file.place('groups', name)}: {name}: {error}") from None
            vocabulary.add(name)
    laws: dict[str, Law] = {}
    for file in files:
        for name, entry in file.content.laws.items():
            try:
                sayings = {entry.step.saying, entry.step.not_saying} if entry.step else set()
                for saying in sayings - {None, *conditions}:
                    raise ValueError(f"step: {saying} is not one of the conditions.")
                place = file.place("laws", name) if file in site_files else ""
                laws[name] = Law(name, entry, vocabulary, place)
            except ValueError as error:
                key = str(error).partition(":")[0]
                raise SetupError(f"{file.place('laws', name, key)}: {name}: {error}") from None
    in_force = [law for name, law in laws.items() if name not in disabled]
    book = LawBook(in_force, conditions, list(groups.items()), _motion_laws(files, vocabulary))
    return book, laws


def _motion_laws(files: Sequence[_File], vocabulary: Vocabulary) -> dict[str, MotionLaw]:
    laws = {}
    for file in files:
        for name, entry in file.content.motion_laws.items():
            try:
                laws[name] = MotionLaw(name, entry, vocabulary)
            except ValueError as error:
                raise SetupError(f"{file.place('motion_laws', name)}: {name}: {error}") from None
    return laws


def _check_traits(file: _File) -> None:
    """Raises `SetupError` on a trait that looks like a misspelling of a shipped one.

    A site may have traits of its own, but a misspelt one would silently match no law.
    """
    shipped_traits = shipped_kinds().traits
    for name, entry in file.content.kinds.items():
        for trait in {*entry.has, *entry.lacks} - shipped_traits:
            if close := difflib.get_close_matches(trait.lower(), shipped_traits, 1, _NEARLY):
                raise SetupError(
                    f"{file.place('kinds', name)}: no law knows {trait}. Write {close[0]}."
                )


def _group(text: str, vocabulary: Vocabulary) -> Description:
    description = vocabulary.parse(text)
    if description.comparisons:
        raise ValueError("a group cannot compare a property. Do that in the law.")
    return description


@cache
def _shipped_files() -> list[_File]:
    paths = sorted(resource("laws").glob("*.yaml"))
    return [_File(path, LawFile.model_validate(read_shipped_yaml(path))) for path in paths]


def _site_file(name: str) -> _File:
    path = Path(name).expanduser()
    content = read_yaml(path)
    version = content.get("format_version")
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise SetupError(f"{path} has format_version {version}. Upgrade safety_monitor to read it.")
    try:
        return _File(path, LawFile.model_validate(content))
    except ValidationError as error:
        problems = (_problem(path, issue) for issue in error.errors())
        raise SetupError("\n".join(problems)) from None


def _problem(path: Path, issue: Any) -> str:
    where = ".".join(str(key) for key in issue["loc"] if key != "[key]")
    is_a_switch = isinstance(issue["input"], bool)
    advice = "Put quotes around on, off, yes and no." if is_a_switch else "See docs/laws.md."
    return f"{_place(path, issue['loc'])}: {where}: {issue['msg']}. {advice}"


def _place(path: Path, keys: tuple[str | int, ...]) -> str:
    lines = yaml_lines(path)
    while keys not in lines:
        keys = keys[:-1]
    return f"{path}, line {lines[keys]}"
