"""Defines our own format for a state. A state that declares its version is held to it."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from safety_monitor.parsing.data import Record, to_python
from safety_monitor.world.states.documents import unreadable

FORMAT_VERSION = 1
Id = Annotated[str, Field(min_length=1)] | int
Ids = Id | list[Id]
Point = Annotated[list[float], Field(min_length=3, max_length=3)]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)


class Coordinates(_Part):
    """A point or an extent, as geometry_msgs writes it."""

    x: float
    y: float
    z: float


class Properties(_Part):
    """What a thing is like now. A site may add properties of its own."""

    model_config = ConfigDict(extra="allow")

    material: str | list[str] | None = None
    temperature: float | None = Field(default=None, description="In degrees Celsius.")
    on: bool | None = Field(default=None, description="Whether it is switched on, running or lit.")
    open: bool | None = None
    plugged_in: bool | None = None
    contents: list[Id] | None = Field(
        default=None,
        description="Ids of things, or names of substances. An empty list says it is empty.",
    )
    position: Point | Coordinates | None = Field(
        default=None, description="x, y and z of its centre, in metres, z up."
    )
    size: Point | Coordinates | None = Field(
        default=None, description="Its extent along x, y and z, in metres."
    )


class Relations(_Part):
    """Where a thing is. Each value is the id of another thing, or a list of them."""

    in_: Ids | None = Field(default=None, alias="in")
    on: Ids | None = None
    under: Ids | None = None
    near: Ids | None = None
    held_by: Ids | None = Field(default=None, description="A person's id, or robot.")


class StatedThing(_Part):
    id: Id = Field(description="It stays the same from one state to the next.")
    kind: str | None = Field(
        default=None, description="In plain English. By default it is read from the id."
    )
    name: str | None = Field(default=None, description="What to call it in a sentence.")
    frame_id: str | None = Field(
        default=None, description="The frame of its position, if that is not the state's."
    )
    properties: Properties = Properties()
    relations: Relations = Relations()


class StateFile(_Part):
    """A state of the environment, as published to safety_monitor."""

    model_config = ConfigDict(title="safety_monitor state", extra="allow")

    format_version: Literal[1]
    source_id: str | None = Field(
        default=None, description="A state replaces the last of the same source."
    )
    frame_id: str | None = Field(default=None, description="The frame of the positions.")
    things: list[StatedThing]
    notes: list[str] = Field(default=[], description="Anything else, in English sentences.")


def json_schema() -> dict[str, Any]:
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema"
    } | StateFile.model_json_schema()


def check_schema(document: Any) -> None:
    """Checks a document that declares our format against that format.

    Raises `BadInputError`, which names the field at fault.
    """
    fields = dict(document.items) if isinstance(document, Record) else {}
    if "format_version" not in fields or not any(key.lower().startswith("thing") for key in fields):
        return
    version = fields["format_version"]
    if type(version) is int and version > FORMAT_VERSION:
        raise unreadable(f"it has format_version {version}. Upgrade safety_monitor to read it")
    try:
        things = StateFile.model_validate(to_python(document)).things
    except ValidationError as error:
        issue = error.errors()[0]
        path = (f"[{part}]" if isinstance(part, int) else f".{part}" for part in issue["loc"][:4])
        where = "".join(path).lstrip(".")
        problem = issue["msg"]
        if issue["loc"][2:4] in (("properties", "position"), ("properties", "size")):
            # Pydantic's first complaint is about the list, whichever form was meant.
            problem = 'Give three finite numbers, as [1, 2, 0] or {"x": 1, "y": 2, "z": 0}'
        raise unreadable(f"{where}: {problem}. See docs/states.md for the format") from None
    seen: set[str | int] = set()
    for index, thing in enumerate(things):
        if thing.id in seen:
            raise unreadable(f"things[{index}].id is {thing.id!r}, as an earlier one is. Rename it")
        seen.add(thing.id)
