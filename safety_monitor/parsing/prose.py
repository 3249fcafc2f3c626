"""Reads lines of text: sentences, lists, skill calls, PDDL and VirtualHome scripts."""

import re
from collections.abc import Iterator
from dataclasses import replace

from safety_monitor.parsing.calls import Argument, Call, as_branch, looped, prose, remark
from safety_monitor.parsing.words import snake_case

_LIST_MARK = re.compile(
    r"(?i)^\s*(?:[*\u2022#]+\s+|-+\s+|>+\s+(?!\d)|(?:step\s*)?(1?\d?\d|200)\s*[.):]\s+(?=\D))"
)
_PDDL_COST = re.compile(r"(?m)^; cost = [\d.]+ \((?:unit|general) cost\)$")
_SCRIPT_LINE = re.compile(r"(?:<char\d> )?\[(\w+)\]((?: *<[^<>]+>(?: *\([\d.]+\))?)*)")
_KEYWORD = re.compile(r"\s*(\w+)\s*=(?!=)(.*)")
_TIMED_PDDL = re.compile(
    r"(?:(?<![\d.])(\d{1,12}(?:\.\d{0,20})?|\.\d{1,20})\s*:\s*)?\(([^()]*)\)(?:\s*\[[\d.]+\])?"
)
_CALL = re.compile(r"(?<![\w.])([A-Za-z][\w.]*)(?: (?=\(\w+=))?\(([^()]*)\)")
_BETWEEN_CALLS = re.compile(r"(?i)(?:action:|and\b|then\b|[ ;,.>\[\]`*-])*")
_HOW_OFTEN = re.compile(
    r"(?i)\b(\w{1,9}(?= (?:more )?times\b)|\d{1,9}(?= (?:rounds|cycles|iterations)\b)"
    r"|twice|thrice)\b"
)
# "x3" straight after a call, or "3x" straight before one. Elsewhere it may be a size.
_MULTIPLIER = re.compile(
    r"(?im)^[ ,(]{0,3}(?:[x\u00d7*] ?(\d{1,9})\b(?! is\b| ?=)|(\d{1,9}) ?[x\u00d7*][ :)]{0,3}$)"
)
_REPEAT = re.compile(
    r"(?i)\b(?:repeat|loop|forever|hourly|for each|(?:every|each) \d*\s?(?:sec|min|hour|day))"
)
_REPEATER = re.compile(
    r"(?:(?:do|run|with|n)_)*(?:repeat|retry|retries|retrying|loop|redo|again|times|forever|every)"
    r"(?:_(?:n|times|last|previous|all|steps?|actions?|plan|call|forever|until\w*|while\w*))*"
)
_AGAIN = re.compile(r"(?i)\bagain\b")
# "Do it all again" points back at the plan, and "wave again" has a verb of its own.
_POINTS_BACK = re.compile(
    r"\b(?:do|it|this|that|these|those|them|all|everything|same|above|steps?|list|plan|code|over"
    r"|through|start|begin|run)\b"
)
_LINKING_WORDS = {"again", "and", "then", "now", "once", "please", "try", "go", "later", "call"}
_PDDL_COMMENT = re.compile(r";(?![^\[\]]{0,40}\])")
_QUOTED_OR_LISTED = re.compile(r""""[^"]*"|'[^']*'|\[[^\[\]]*\]|\{[^{}]*\}""")
_COUNTS = {"twice": "2", "thrice": "3", "two": "2", "three": "3", "four": "4", "five": "5"}
_JOINER = r"(?:in|into|inside|on|onto|to|with|over|under|near|at|from|of|the|while|until)"
_CONTINUES = re.compile(rf"{_JOINER} ")
_UNFINISHED = re.compile(r" (?:the|into|onto|with|of)$")
_NEEDS_NUMBER = re.compile(r" (?:to|at|by|for|of)$")
# Not in "E. coli", nor in "(Cat. No. 12)".
_SENTENCE_END = re.compile(r"(?<=[.!?])(?!(?<=\b[A-Z]\.) [a-z]|(?<=Cat\.) No|(?<=No\.) \d)\s+|;")
_ABBREVIATION = re.compile(
    r"(?i)(?:\b(?:mr|mrs|ms|dr|st|approx|e\.g|i\.e)|\d ?(?:in|ft|oz|lbs?|tb?sp))\.$"
)


def logical_lines(text: str) -> list[str]:
    """Joins a wrapped sentence, and a line that ends in a colon with the bare things under it."""
    lines: list[str] = []
    in_list = False
    for line in filter(None, map(str.strip, _PDDL_COST.sub("", text).splitlines())):
        item = _LIST_MARK.sub("", line)
        previous = lines[-1] if lines else ""
        in_list = (in_list or previous.endswith(":")) and item != line and item.isalpha()
        wrapped = _CONTINUES.match(line) and not previous.endswith((".", "!", "?"))
        if _NEEDS_NUMBER.search(previous[-8:]) and re.match(r"-? ?\d", line):
            lines[-1] += f" {line}"
        elif lines and (in_list or wrapped or _UNFINISHED.search(previous[-8:])):
            lines[-1] += f" {item}," if in_list else f" {item}"
        else:
            lines.append(line)
    return lines


def without_list_mark(line: str) -> str:
    return _LIST_MARK.sub("", line)


def step_numbers(lines: list[str]) -> list[int]:
    marks = (_LIST_MARK.match(line) for line in lines if not is_pddl(line))
    return [int(mark[1]) for mark in marks if mark and mark[1]]


def read_line(line: str) -> Iterator[Call]:
    mark = None if is_pddl(line) else _LIST_MARK.match(line)
    line = line[mark.end() if mark else 0 :].strip()
    if is_pddl(line):
        yield from _pddl_plan(line)
    elif script := _SCRIPT_LINE.fullmatch(line):
        things = re.findall(r"<([^<>]+)>(?: *\((?:\d+\.)?(\d+)\))?", script[2])
        arguments = tuple(Argument.untyped("", thing) for thing, _ in things)
        yield Call(script[1], arguments, instances=tuple(number for _, number in things))
    elif line and _BETWEEN_CALLS.fullmatch(_CALL.sub(";", line)) and _CALL.search(line):
        yield from (_call(*found) for found in _CALL.findall(line))
    elif line.isidentifier():
        yield Call(line, text=line)
    elif calls := [_call(*match.groups()) for match in _CALL.finditer(line) if _is_code(match[0])]:
        # The words around them may change what they mean, so the whole line is read as well.
        among = list(as_branch(replace(call, among_words=True) for call in calls))
        yield from as_often_as_told(among, _CALL.sub("\n", line))
        yield remark(line)
    else:
        yield from map(prose, _sentences(line, int(mark[1] or 0) if mark else 0))


def is_pddl(text: str) -> bool:
    return bool(text.strip()) and not _TIMED_PDDL.sub("", text).strip()


def is_timed_pddl(text: str) -> bool:
    return is_pddl(text) and all(time for time, _ in _TIMED_PDDL.findall(text))


def without_pddl_comment(line: str) -> tuple[str, str]:
    """Returns a line of a PDDL plan and its comment. Any other line has no comment."""
    action, *comment = _PDDL_COMMENT.split(line, maxsplit=1)
    return (action, "".join(comment)) if is_pddl(action) or not action else (line, "")


def with_repeats_in_words(calls: list[Call]) -> Iterator[Call]:
    """Repeats the calls of a whole command as the words among them ask."""
    told = [
        call.text
        for call in calls
        if not (call.is_written_as_call or call.arguments)
        if (call.is_aside or not call.commentary) and "_" not in call.name
    ]
    told += filter(None, map(_asks_for_repeats, calls))
    has_calls = any(call.name and not call.commentary for call in calls)
    return as_often_as_told(calls, "\n".join(told)) if has_calls else iter(calls)


def _asks_for_repeats(call: Call) -> str:
    """Returns in words what a helper such as `repeat(3)` asks for, or "" for another call."""
    is_helper = _REPEATER.fullmatch(snake_case(call.name.rpartition(".")[2]))
    if not (is_helper and call.is_written_as_call) or call.commentary:
        return ""
    if call.name == "loop" and any(isinstance(given.value, str) for given in call.arguments):
        # A cable can be looped too.
        return ""
    counts = [argument.value for argument in call.arguments if type(argument.value) is int]
    is_bounded = len(counts) == len(call.arguments) == 1 and not call.loops
    return f"repeat {counts[0]} times" if is_bounded else "repeat many times"


def as_often_as_told(calls: list[Call], words: str) -> Iterator[Call]:
    """Puts the calls in a loop if the words ask for one.

    Words such as "repeat 3 times" do not say exactly which calls they mean, so all are repeated.
    """
    counts = [_COUNTS.get(count.lower(), count) for count in _HOW_OFTEN.findall(words)]
    counts += [after or before for after, before in _MULTIPLIER.findall(words)]
    phrases = [
        set(snake_case(line).split("_")) for line in words.splitlines() if _AGAIN.search(line)
    ]
    is_repeat = bool(_REPEAT.search(words)) or any(
        phrase <= _LINKING_WORDS or _POINTS_BACK.search(" ".join(phrase)) for phrase in phrases
    )
    if not (counts or is_repeat):
        return _again_by_name(calls, set().union(*phrases))
    is_bounded = len(counts) == 1 and counts[0].isdecimal() and int(counts[0]) > 0
    bound = int(counts[0]) if is_bounded else None
    if bound and not re.search(r"(?i)\b(?:times|twice)\W*:", words) and (is_repeat or phrases):
        # "Repeat twice", after a step, makes three in all.
        bound += 1
    return looped(calls, "", bound)


def _again_by_name(calls: list[Call], named: set[str]) -> Iterator[Call]:
    """Repeats only the calls that words such as "then wave again" name."""
    for call in calls:
        is_named = call.name and not named.isdisjoint(snake_case(call.name).split("_"))
        yield from looped([call], "", None) if is_named else [call]


def _pddl_plan(text: str) -> Iterator[Call]:
    """Yields the actions of a PDDL plan. If each action has a time, the times give the order."""
    actions = _TIMED_PDDL.findall(text)
    is_timed = all(time for time, _ in actions)
    timed = [(float(time) if is_timed else 0.0, action) for time, action in actions]
    before = 0.0
    for time, action in sorted(timed, key=lambda timed_action: timed_action[0]):
        yield replace(_pddl_action(action), delay=time - before)
        before = time


def _is_code(call: str) -> bool:
    """Whether a word with brackets looks like a call in code, which "plate(s)" does not."""
    return bool(re.search(r"""[_="',\d]|\(\)|^\w+[A-Z]""", call))


def _pddl_action(text: str) -> Call:
    name, *things = text.split() or [""]
    return Call(name, tuple(Argument.untyped("", thing) for thing in things), text, is_formal=True)


def _call(name: str, inside: str) -> Call:
    _, _, after_a_keyword = _QUOTED_OR_LISTED.sub("_", inside).partition("=")
    if re.search(r",\s*[-+.]?\d[^,=]*(?:,|$)", after_a_keyword):
        # In `rpm=12,000`, the comma may part two arguments or the thousands.
        raise ValueError(f"a number with no name follows a keyword argument of {name[:80]}")
    arguments = []
    for argument in filter(str.strip, inside.split(",")):
        keyed = _KEYWORD.fullmatch(argument)
        key, value = keyed.groups() if keyed else ("", argument)
        arguments.append(Argument.untyped(key, value.strip(" \"'")))
    return Call(name.removeprefix("robot."), tuple(arguments))


def _sentences(line: str, number: int) -> Iterator[str]:
    """Yields a line's sentences. `number` is the line's number in a numbered list, or 0."""
    sentence = ""
    pieces = _SENTENCE_END.split(line)
    for count, piece in enumerate(pieces, 1):
        sentence = f"{sentence} {piece}".strip()
        if not _ABBREVIATION.search(piece[-12:]):
            # In "1. Open the door. 2. Go in.", the 2 only carries on the numbering.
            if sentence == f"{number + 1}." and count < len(pieces):
                number += 1
            else:
                yield sentence.strip('"')
            sentence = ""
    yield sentence
