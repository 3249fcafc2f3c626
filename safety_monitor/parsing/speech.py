"""Finds what a step only says or shows, which may be in any language."""

import re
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
_ONLY_QUOTED_SPEECH = re.compile(
    rf"(?i)(?:{_SPEAKING})(?: with| to)?(?: [a-z]+){{0,2}}(?: with)?[:,]? "
    r'"[^"]*"(?: (?:in|to|at) the [a-z]+){0,2}\.?'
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
_ADDRESSING = re.compile(r"(?:^|_)(?:tell|ask|inform|page|reply|(?:say|speak|talk)_to)(?:_|$)")
_MACHINES = "robot|machine|appliance|device|controller|unit|agent|planner|arm|drone|vehicle"
_MACHINE = re.compile(rf"(?i)\b(?:{_MACHINES})s?\b")
_LISTENERS = ("to", "target", "recipient", "listener")
_MACHINE_IS_TOLD = re.compile(rf"(?i)\b(?:tell|ask) (?:the|an?)(?: \w+)? (?:{_MACHINES})s?\b")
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
# A quotation must be closed, or it might hide the rest of the command.
_QUOTE = (
    rf"(?:{_OPENS}(?P<said>[^{_CLOSES}]{{1,999}})[{_CLOSES}]|'(?P<also_said>.{{1,999}}?)'(?!\w))"
)
# Nothing marks the end of speech after a colon, so English there may be the rest of the command.
_NO_ENGLISH = r"(?!.*\b(?:and|then|the|into|onto|with|from)\b)"
_QUOTED_SPEECH = [
    re.compile(rf"(?i){_INTRODUCTION}{_NO_ARTICLE}[:,]? {_QUOTE}"),
    re.compile(rf"(?i)\b(?:show|put)(?: {_THE_WORDS})? {_QUOTE}(?= {_ON_A_SCREEN}\b)"),
]
_SPEECH_IN_PROSE = [
    *_QUOTED_SPEECH,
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
    if _tells_a_machine(step):
        return step.commentary
    if step.is_call:
        return bool(_SPEECH_SKILL.fullmatch(step.skill))
    return step.commentary or bool(_ONLY_QUOTED_SPEECH.fullmatch(step.text))


def may_carry_out_its_text(step: Step) -> bool:
    return _tells_a_machine(step) or (step.is_call and bool(_SKILL_THAT_ORDERS.search(step.skill)))


def _tells_a_machine(step: Step) -> bool:
    if not step.is_call:
        return bool(_MACHINE_IS_TOLD.search(step.text))
    listeners = (str(step.args[key]) for key in _LISTENERS if key in step.args)
    named = words(" ".join([step.skill, *step.args, *listeners]))
    return bool(_ADDRESSING.search(step.skill) and _MACHINE.search(named))


def spoken_quotations(text: str) -> list[tuple[int, int]]:
    """Returns where each quotation that is only said or shown starts and ends."""
    return [_span_of_speech(found) for form in _QUOTED_SPEECH for found in form.finditer(text)]


def with_english_speech(step: Step) -> Step:
    """Returns the step with a plain English greeting in place of whatever it says or shows."""
    text = step.text
    if _tells_a_machine(step):
        return step
    if not step.is_call:
        for pattern in _SPEECH_IN_PROSE:
            text = pattern.sub(_with_stand_in, text)
        return replace(step, text=text)
    args = dict(step.args)
    for key, value in step.args.items():
        if _is_speech(step.skill, snake_case(key), value):
            said = re.escape(words(value).strip(". "))
            text = re.sub(rf"(?<!\w){said}(?!\w)", _STAND_IN, text, count=1)
            args[key] = _STAND_IN
    return replace(step, text=text, args=args)


def _with_stand_in(found: re.Match[str]) -> str:
    start, end = _span_of_speech(found)
    return found.string[found.start() : start] + _STAND_IN + found.string[end : found.end()]


def _span_of_speech(found: re.Match[str]) -> tuple[int, int]:
    return found.span("said" if found["said"] else "also_said")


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
