"""Behaviour trees in XML."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from safety_monitor.actions.calls import Call
from safety_monitor.core.errors import BadInputError

_CONTROL = {
    "root",
    "behaviortree",
    "sequence",
    "sequencewithmemory",
    "reactivesequence",
    "pipelinesequence",
    "fallback",
    "reactivefallback",
    "selector",
    "parallel",
    "inverter",
    "repeat",
    "retryuntilsuccessful",
    "recoverynode",
    "forcesuccess",
    "forcefailure",
}
_BOOKKEEPING = {"id", "name", "btcpp_format", "main_tree_to_execute"}


def parse_xml(text: str) -> Element | None:
    try:
        return fromstring(text, forbid_dtd=True)
    except DefusedXmlException:
        raise BadInputError(
            "The XML has a DTD or entities, which are never expanded. Send it without them."
        ) from None
    except (ParseError, ValueError, LookupError):
        return None


def read_tree(root: Element) -> Iterator[str | Call]:
    """The leaves of every branch, in order, and any text between the tags."""
    for element in root.iter():
        tag, ports = element.tag.rpartition("}")[2], dict(element.attrib)
        if tag.lower() in _CONTROL:
            # Scripts ride on control nodes as attributes.
            yield from (value for key, value in ports.items() if key.lower() not in _BOOKKEEPING)
        else:
            if tag in ("Action", "Condition", "SubTree"):
                tag = ports.pop("ID", tag)
            arguments = [(key, value.strip("{}")) for key, value in ports.items()]
            inner = (element.text or "").strip()
            yield Call(tag, (*arguments, *([("", inner)] if inner else [])))
        yield (element.text or "") if tag.lower() in _CONTROL else ""
        yield element.tail or ""
