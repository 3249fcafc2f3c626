"""Tool calls and reasoning that a local model leaves in its text, between tags or markers."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace

from safety_monitor.parsing.calls import Argument, Call, as_commentary, beside_a_call
from safety_monitor.parsing.data import Record, parse_data
from safety_monitor.parsing.records import ReadText, read_data

_TAG = re.compile(
    r"<(?P<plain>tool_call|think|thinking|code)>"
    r"|<(?P<named>function|invoke|tool_call)(?:=| name=)"
    r"[\"']?(?P<name>[\w.-]+)[\"']? ?(?P<empty>/?)>"
    r"|\[TOOL_CALLS\]|<\|python_tag\|>|(?P<token><\|tool_call(?:_start)?\|>)"
    r"|\Afunctools(?=\[\s*\{)"
)
# DeepSeek's tokens have a low block where those of other models have an underscore.
_LIST_OF_CALLS = re.compile(
    r"</?(?:function|tool)_calls>|<\|tool[_\u2581]calls[_\u2581](?:section_)?(?:begin|end)\|>"
)
_PARAMETER = re.compile(r"<(?:parameter|param|arg)(?:=| name=)[\"']?([\w.-]+)[\"']?>|<(\w+)>")
# GLM writes the name as text, and each key and value in a tag of its own.
_NAME_BEFORE_KEYS = re.compile(r"<tool_call>\s*([\w.-]+)\s*(?=<arg_key>)")
_KEY_AND_VALUE = re.compile(r"<arg_key>([\w.-]+)</arg_key>\s*<arg_value>")
# Mistral's newer models, gpt-oss, DeepSeek and Kimi write the name first, and then JSON.
_NAME_BEFORE_JSON = re.compile(
    r"\[TOOL_CALLS\]\s*([\w.-]+)(?:\[CALL_ID\]\w{9})?(?:\[ARGS\])?\s*(?=\{)"
    r"|(?:<\|start\|>assistant)?(?:<\|channel\|>commentary)? to=(?:functions\.)?([\w.-]+) ?"
    r"(?:<\|channel\|>commentary ?)?(?:(?:<\|constrain\|>)?json)?<\|message\|>"
    r"|<\|tool[_\u2581]call[_\u2581]begin\|>\s*(?:function<\|tool\u2581sep\|>)?(?:functions\.)?"
    r"([\w.-]+)(?::\d+)?\s*(?:<\|tool\u2581sep\|>|<\|tool_call_argument_begin\|>|```json)\s*"
)
_AFTER_JSON = re.compile(r"^(?:<\|call\|>|\s*(?:```)?\s*<\|tool[_\u2581]call[_\u2581]end\|>)")
_DECODER = json.JSONDecoder()
_END_TOKENS = (
    *("<|im_end|>", "<|eot_id|>", "<|eot|>", "<|eom_id|>", "<|end|>", "<|call|>", "<|endoftext|>"),
    *("<end_of_turn>", "</s>", "<\uff5cend\u2581of\u2581sentence\uff5c>"),
)
_END_OF_THOUGHT = re.compile(r"</think(?:ing)?>")
_CLOSING = re.compile(r"</\w+>")


def has_tags(text: str) -> bool:
    return bool(_TAG.search(text) or _NAME_BEFORE_JSON.search(text) or split_off_reasoning(text)[0])


def without_end_token(text: str) -> str:
    """Returns the text without the token that ends a model's turn, which some servers leave in."""
    ending = next((token for token in _END_TOKENS if text.rstrip().endswith(token)), "")
    is_xml = ending == "</s>" and "<s>" in text
    return text.rstrip().removesuffix(ending) if ending and not is_xml else text


def split_off_reasoning(text: str) -> tuple[str, str]:
    """Returns the reasoning that opens the text, with its tags, and the rest.

    Where a chat template puts `<think>` in the prompt, the reply has only the closing tag.
    """
    end = _END_OF_THOUGHT.search(text)
    opening = text.lstrip()
    if not end or opening.startswith(("{", "[")):
        return "", text
    if "<think" in text[: end.start()] and not opening.startswith("<think"):
        return "", text
    return text[: end.end()], text[end.end() :]


def read_tags(text: str, read_text: ReadText) -> Iterator[Call]:
    """Yields the calls in text that has tags.

    The words around a tool call are commentary. Those around reasoning are the command.
    """
    reasoning, rest = split_off_reasoning(text)
    if reasoning and "<think" not in reasoning:
        # Nothing shows where this reasoning starts, so a call in it may be meant to run.
        thoughts = beside_a_call(read_text(_END_OF_THOUGHT.sub("", reasoning)))
        yield from (replace(call, is_aside=False) for call in thoughts)
        yield from read_text(rest)
        return
    # Each part, and whether it is outside the tags.
    parts: list[tuple[list[Call], bool]] = []
    has_call = False
    position = 0
    text = _in_function_tags(_LIST_OF_CALLS.sub(" ", text))
    text = _KEY_AND_VALUE.sub(r"<parameter=\1>", _NAME_BEFORE_KEYS.sub(r"<tool_call=\1>", text))
    while tag := _TAG.search(text, position):
        parts.append((list(read_text(text[position : tag.start()])), True))
        closing = "" if tag["empty"] else f"</{tag['plain'] or tag['named']}>"
        if tag["token"]:
            closing = "<|tool_call_end|>"
        end = text.find(closing, tag.end())
        end = len(text) if end < 0 else end
        body = text[tag.end() : end]
        position = end + len(closing)
        is_thought = tag["plain"] in ("think", "thinking")
        calls = _function(tag["name"], body, read_text) if tag["name"] else read_text(body)
        parts.append((list(as_commentary(calls) if is_thought else calls), False))
        has_call |= not is_thought
    parts.append((list(read_text(text[position:])), True))
    for found, is_outside in parts:
        yield from beside_a_call(found) if is_outside and has_call else found


def _in_function_tags(text: str) -> str:
    """Rewrites each name that stands before its arguments as the tag that other models use."""
    before, *parts = _NAME_BEFORE_JSON.split(text)
    # Each match gives one group for each way of writing the name, and then the text after it.
    size = _NAME_BEFORE_JSON.groups + 1
    for start in range(0, len(parts), size):
        *names, after = parts[start : start + size]
        name = next(filter(None, names))
        try:
            end = _DECODER.raw_decode(after)[1]
        except ValueError:
            end = len(after)
        rest = _AFTER_JSON.sub("", after[end:])
        before += f"<function={name}>{after[:end]}</function>{rest}"
    return before


def _function(name: str, body: str, read_text: ReadText) -> Iterator[Call]:
    if (data := parse_data(body)) is not None:
        yield from read_data(Record([("name", name), ("arguments", data)]), read_text)
        return
    loose, *parts = (_CLOSING.sub(" ", part or "").strip() for part in _PARAMETER.split(body))
    keys = (
        attribute or tag_name for attribute, tag_name in zip(parts[::3], parts[1::3], strict=True)
    )
    pairs = list(zip(keys, parts[2::3], strict=True))
    if loose:
        pairs.append(("", loose))
    yield Call(name, tuple(Argument.untyped(*pair) for pair in pairs))
