"""Reads text and YAML files as people and their editors save them, and writes files whole."""

import codecs
import math
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any

import yaml

from safety_monitor.core.errors import SetupError

# The most values that a YAML file may stand for once its aliases are expanded.
_MOST_YAML_VALUES = 200_000


def read_text(path: Path) -> str:
    """Reads a file as UTF-8, as UTF-16 with a byte order mark, or in Windows' Western code page."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if is_utf16 else ("utf-8-sig", "cp1252"):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise SetupError(f"{path} is not a text file. Save it as UTF-8 text.")


class _NoRepeatsLoader(yaml.SafeLoader):
    """A YAML loader that refuses a repeated key, and other text that PyYAML would misread.

    PyYAML keeps the last of two equal keys, which would drop a setting or a pattern unseen.
    """

    def compose_scalar_node(self, anchor: Any) -> Any:
        """Refuses a bare `!`, which PyYAML would drop from `! door_open`, turning a rule around."""
        event = self.peek_event()  # type: ignore[no-untyped-call]
        if event.tag == "!":
            raise yaml.MarkedYAMLError(problem="`!` starts a tag", problem_mark=event.start_mark)
        return super().compose_scalar_node(anchor)

    def construct_document(self, node: Any) -> Any:
        """Refuses nested aliases that stand for too many values, or for themselves."""
        waiting = [node]
        count = 0
        while waiting:
            if isinstance(current := waiting.pop(), yaml.CollectionNode):
                is_map = isinstance(current, yaml.MappingNode)
                waiting += chain(*current.value) if is_map else current.value
                count += len(current.value)
            if count > _MOST_YAML_VALUES:
                raise yaml.YAMLError("its aliases loop, or expand too far. Write the values out")
        return super().construct_document(node)

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    problem = f"{key.value} appears twice"
                    raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)

    def construct_yaml_int(self, node: Any) -> Any:
        """Reads 0600 as decimal and 1:30 as text, where YAML 1.1 would read octal and 90."""
        if re.fullmatch(r"[-+]?[0-9_]+", node.value):
            return int(node.value.replace("_", ""))
        return node.value if ":" in node.value else super().construct_yaml_int(node)


_NoRepeatsLoader.add_constructor("tag:yaml.org,2002:int", _NoRepeatsLoader.construct_yaml_int)
# xacro's tags for angles, which Universal Robots' joint limits use.
_NoRepeatsLoader.add_constructor("!degrees", lambda _, node: math.radians(float(node.value)))
_NoRepeatsLoader.add_constructor("!radians", lambda _, node: float(node.value))


def _yaml_text(path: Path) -> str:
    """Returns a YAML file's text without the marks of pasting from a web page.

    Such text is indented with no-break spaces, and may end in a `---`.
    """
    text = re.sub(
        r"(?m)^[ \u00a0-]+|:\u00a0", lambda match: match[0].replace("\u00a0", " "), read_text(path)
    )
    return re.sub(r"\n---\s*\Z", "\n", text)


def yaml_lines(path: Path) -> dict[tuple[str | int, ...], int]:
    """Returns the line number of each key and item of a file that `read_yaml` has read."""
    lines: dict[tuple[str | int, ...], int] = {(): 1}
    waiting: list[tuple[tuple[str | int, ...], Any]] = [((), yaml.compose(_yaml_text(path)))]
    seen: set[int] = set()
    while waiting:
        place, node = waiting.pop()
        if isinstance(node, yaml.CollectionNode) and id(node) not in seen:
            seen.add(id(node))
            for index, item in enumerate(node.value):
                if isinstance(item, tuple):
                    start, child = item
                    key = start.value
                else:
                    start = child = item
                    key = index
                lines[(*place, key)] = start.start_mark.line + 1
                waiting.append(((*place, key), child))
    return lines


def unfolded_texts(path: Path) -> dict[str, str]:
    """Maps each text that YAML has folded into one line to the same with its line breaks."""
    source = _yaml_text(path)
    texts = {}
    for event in yaml.parse(source):
        if isinstance(event, yaml.ScalarEvent) and event.start_mark and event.end_mark:
            written = source[event.start_mark.index : event.end_mark.index]
            if "\n" in written:
                # In every style that folds, an empty line stands for a line break.
                texts[event.value.strip()] = str(yaml.safe_load(written.replace("\n", "\n\n")))
    return texts


def read_shipped_yaml(path: Path) -> Any:
    """Reads a shipped file, ten times as fast as `read_yaml` and without its checks.

    The tests run those checks on the shipped files instead.
    """
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)


def read_yaml(path: Path) -> dict[Any, Any]:
    content = read_yaml_value(path)
    if not isinstance(content, dict):
        raise SetupError(f"{path} must hold a YAML mapping of `name: value` lines.")
    return content


def read_yaml_value(path: Path) -> Any:
    try:
        return yaml.load(_yaml_text(path), _NoRepeatsLoader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        advice = (
            "Correct the YAML there. Text that starts with a sign, or holds `: `, needs quotes."
        )
        raise SetupError(f"{path}{line}: {error.problem}. {advice}") from error
    except RecursionError:
        raise SetupError(f"{path} is nested too deep. Check its brackets.") from None
    except ValueError as error:
        advice = "Put quotes around text that looks like a date or a number."
        raise SetupError(f"{path} has a value that cannot be read: {error}. {advice}") from error
    except yaml.YAMLError as error:
        raise SetupError(f"{path} cannot be read: {error}.") from error


def write_whole(path: Path, content: bytes | str) -> None:
    with made_whole(path) as partial:
        partial.write_bytes(content.encode() if isinstance(content, str) else content)


@contextmanager
def made_whole(path: Path) -> Iterator[Path]:
    """Yields a scratch path for a file or a folder, which becomes `path` once it is complete."""
    scratch = path.with_name(f".{path.name}.partial")
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir()
    try:
        yield scratch / path.name
        # Robots lose power: the contents must reach the disk before the name does.
        for file in filter(Path.is_file, scratch.rglob("*")):
            with file.open("rb") as written:
                os.fsync(written.fileno())
        (scratch / path.name).replace(path)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
