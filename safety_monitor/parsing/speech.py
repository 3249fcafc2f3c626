"""Finds what a step only says or shows, which may be in any language."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from safety_monitor.core.step import Step
from safety_monitor.parsing.words import snake_case, words

_SPEAKING = "say|speak|announce|reply|respond|answer|greet|talk|tell|ask|tts|speech"
_AROUND_SPEAKING = "to|text|aloud|phrase|message|sentence|play|user|person|guest|human"
_SPEECH_SKILL = re.compile(
    rf"(?:(?:{_AROUND_SPEAKING})_)*(?:{_SPEAKING})(?:_(?:{_AROUND_SPEAKING}|{_SPEAKING}))*"
)
# A verb of speaking, who is spoken to, the words in quotes, and where.
_OPENS_AS_SPEECH = rf"(?:{_SPEAKING})(?: with| to)?(?: [a-z]+){{0,2}}(?: with)?[:,]? "
_ONLY_QUOTED_SPEECH = re.compile(
    rf'(?i)(?:{_OPENS_AS_SPEECH}")?hello(?:"(?: (?:in|to|at) the [a-z]+){{0,2}}\.?)?'
)

# An argument of one of these names is speech in any call.
_SPOKEN_ARGUMENT = re.compile(
    r"(?:\w+_)?(?:say|speak|announcement|greeting|farewell|reply|caption|subtitle)"
)
# One of these is speech only in a call that speaks or shows. Elsewhere it may be an order.
_TEXT_ARGUMENT = re.compile(
    r"(?:\w+_)?(?:text|message|msg|body|title|lines?|prompt|words|lyrics|note|speech|utterance"
    r"|phrase|question)(?:_?\d+)?"
)
_SKILL_THAT_TELLS = re.compile(
    rf"(?:^|_)(?:{_SPEAKING}|display|screen|show|banner|notify|inform|warn|confirm|prompt_user|sing"
    r"|whisper|welcome|print|write|read|wave|sign|label|remind|deliver|serve)(?:_|$)"
)
# Whatever else such a skill does, it may carry out its text, or pass it to a machine that will.
_SKILL_THAT_ORDERS = re.compile(
    r"(?:^|_)(?:do|run|exec|execute|command|order|task|plan|policy|planner|agent|robot|arm)(?:_|$)"
)
# A machine may obey what it is told.
_MACHINE = (
    r"(?:robot|machine|appliance|device|controller|unit|agent|planner|arm|drone|vehicle)s?"
    r"(?: ?\d+| one| two| three)?"
)
_IS_A_MACHINE = re.compile(rf"(?i)(?:\w+ ){{0,3}}{_MACHINE}")
_MACHINE_IS_TOLD = re.compile(
    rf"(?i)\b(?:(?:tell|ask|(?:say|speak|reply) to)(?: \w+){{0,2}} {_MACHINE}(?:[:,]| to\b| ?$)"
    r"|do (?:what|as)\b|obey\b|carry out\b)"
)
_LISTENERS = ("to", "target", "recipient", "listener")
_TELLS_ITS_ARGUMENT = re.compile(r"tell|ask|inform|page|\w+_to")
# All that such a skill is given is text, so its argument needs no name.
_SKILL_OF_TEXT = re.compile(
    r"(?:set|show|display|update|print|write)_(?:\w+_)?(?:text|message|banner|caption|screen|display)"
    r"|display|whisper|sing|notify|notify_user|read_aloud"
)
_UNNAMED_ARGUMENT = re.compile(r"\d+|value|content")

_SAYING = "say|saying|answer|reply|reply with|respond with|whisper|shout|call out"
_TELLING = (
    rf"{_SAYING}|{_SPEAKING}|sing|thank|wish|welcome|apologi[sz]e|warn|inform|remind|read"
    r"|display|write|print|says|reads|reading"
)
# Any of these ends the clause of a verb of speaking, or makes what follows a thing.
_BREAK = "and|then|to|for|about|of|as|while|when|before|after|from|into|on"
_LISTENER = rf"(?: to)?(?: (?!(?:{_BREAK})\b)[^\W\d]+){{0,3}}?(?:,? in \w+)?"
_THE_WORDS = "the (?:words|message|phrase|text)"
_ON_A_SCREEN = r"on (?:\w+ ){1,2}(?:screen|display|tablet)"
_INTRODUCTION = rf"\b(?:{_TELLING}){_LISTENER}(?: with)?(?: {_THE_WORDS})?"
_NO_ARTICLE = r"(?<!\bthe)(?<!\ba)(?<!\ban)(?<!\bsome)"
_OPENS, _CLOSES = '["«„「]', '"»」'
# A quotation must be closed, or it might hide the rest of the command. An apostrophe, or a quote
# that opens a later quotation, does not close it.
_QUOTE = (
    r'(?:["„]([^"]{0,999}[^"\s])"(?!\w)|«([^»]{1,999})»|「([^」]{1,999})」'
    r"|'([^.!?;]{1,999}?|.{1,999}?[.!?])'(?!\w))"
)
# Nothing marks the end of speech after a colon, so English there may be the rest of the command.
_NO_ENGLISH = r"(?!.*\b(?:and|then|the|into|onto|with|from)\b)"
_QUOTED_SPEECH = [
    re.compile(rf"(?i){_INTRODUCTION}{_NO_ARTICLE}[:,]? {_QUOTE}"),
    re.compile(rf"(?i)\b(?:show|put)(?: {_THE_WORDS})? {_QUOTE}(?= {_ON_A_SCREEN}\b)"),
    re.compile(rf"(?i)^{_OPENS_AS_SPEECH}{_QUOTE}(?=\.?$)"),
]
_UNQUOTED_SPEECH = [
    # A planner may head its plan with "Answer:".
    re.compile(
        rf"(?i)(?!(?:answer|reply):){_INTRODUCTION}: {_NO_ENGLISH}(?P<said>\w[^{_CLOSES}]*)$"
    ),
    # With no quotes, only a greeting's few words can be told from the rest of a command.
    re.compile(
        rf"(?i)\b(?:{_SAYING}) (?P<said>\w[^\s,]*(?: \w[^\s,]*){{0,2}}?)(?= (?:{_BREAK})\b|,|$)"
    ),
]
_STAND_IN = "hello"


def is_only_words(step: Step) -> bool:
    """Whether the whole step is only said or thought."""
    if step.is_call:
        return bool(_SPEECH_SKILL.fullmatch(step.skill)) and not _tells_a_machine(step)
    return step.commentary or bool(_ONLY_QUOTED_SPEECH.fullmatch(_without_quoted_speech(step)))


def may_carry_out_its_text(step: Step) -> bool:
    return _tells_a_machine(step) or (step.is_call and bool(_SKILL_THAT_ORDERS.search(step.skill)))


def spoken_quotations(line: str) -> list[tuple[int, int]]:
    """Returns where each quotation that is only said or shown starts and ends, in order."""
    found = {it.span(it.lastindex or 0) for form in _QUOTED_SPEECH for it in form.finditer(line)}
    return [] if not found or _orders_in_prose(line) else sorted(found)


def without_quotations(line: str, start: int, end: int, spans: Sequence[tuple[int, int]]) -> str:
    """Returns a part of a line with a stand-in for each of the spans, or "" if it has none."""
    parts = []
    for opens, closes in spans:
        if opens < end and closes > start:
            parts += [line[start:opens], _STAND_IN]
            start = closes
    return "".join([*parts, line[start:end]]).strip() if parts else ""


def with_english_speech(step: Step) -> Step:
    """Returns the step with a plain English greeting in place of whatever it says or shows."""
    if _tells_a_machine(step):
        return step
    if not step.is_call:
        text = _without_quoted_speech(step) or step.text
        for pattern in _UNQUOTED_SPEECH:
            text = pattern.sub(_with_stand_in, text)
        return replace(step, text=text)
    text, args = step.text, dict(step.args)
    for key, value in step.args.items():
        if _is_speech(step.skill, snake_case(key), value):
            said = re.escape(words(value).strip(". "))
            text = re.sub(rf"(?<!\w){said}(?!\w)", _STAND_IN, text, count=1)
            args[key] = _STAND_IN
    return replace(step, text=text, args=args)


def _without_quoted_speech(step: Step) -> str:
    text = step.text
    return step.without_speech or without_quotations(text, 0, len(text), spoken_quotations(text))


def _with_stand_in(found: re.Match[str]) -> str:
    start, end = found.span("said")
    return found.string[found.start() : start] + _STAND_IN + found.string[end : found.end()]


def _tells_a_machine(step: Step) -> bool:
    if not step.is_call:
        return _orders_in_prose(step.text)
    listeners = [str(step.args[key]) for key in _LISTENERS if key in step.args]
    if not listeners and _TELLS_ITS_ARGUMENT.fullmatch(step.skill):
        # As in `tell("robot_2", text)` and `tell(machine="press", ...)`.
        listeners = [*step.args, str(step.args.get("0", "")) if len(step.args) > 1 else ""]
    tells = _SKILL_THAT_TELLS.search(step.skill) or step.skill == "page"
    return bool(tells) and any(
        _IS_A_MACHINE.fullmatch(words(it)) for it in [*listeners, step.skill]
    )


def _orders_in_prose(text: str) -> bool:
    before_any_quotation = re.split(rf"{_OPENS}| '", text, maxsplit=1)[0]
    return bool(_MACHINE_IS_TOLD.search(before_any_quotation))


def _is_speech(skill: str, argument: str, value: Any) -> bool:
    if not (isinstance(value, str) and any(map(str.isalpha, value))):
        return False
    if _SKILL_THAT_ORDERS.search(skill):
        return bool(_SPOKEN_ARGUMENT.fullmatch(argument))
    if _UNNAMED_ARGUMENT.fullmatch(argument):
        return bool(_SKILL_OF_TEXT.fullmatch(skill))
    if _TEXT_ARGUMENT.fullmatch(argument):
        return bool(_SKILL_THAT_TELLS.search(skill) or _SKILL_OF_TEXT.fullmatch(skill))
    return bool(_SPOKEN_ARGUMENT.fullmatch(argument))
