"""The format of a file of kinds and laws."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from safety_monitor.core.settings import Risk

FORMAT_VERSION = 1
Text = Annotated[str, Field(min_length=1)]
Phrase = Annotated[str, Field(pattern=r"[^\W_]")]
Identifier = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]*$")]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True)


class WordEntry(_Part):
    also: list[Text] = Field([], description="Its synonyms.")
    has: list[Text] = Field([], description="The traits that it gives.")
    lacks: list[Text] = Field([], description="The traits that it takes away.")


class KindEntry(WordEntry):
    parents: list[Text] = Field([], alias="is", description="The kinds that it inherits from.")
    allergens: list[Text] = []
    chemical: list[Text] = Field([], description="Its chemical groups, such as acid.")


class StepEntry(_Part):
    does: Text = Field(description="Actions or verbs, parted by |.")
    thing: Text | None = Field(None, description="What is acted on, or poured.")
    load: Text | None = Field(None, description="That, or anything in or on it, or in the gripper.")
    place: Text | None = Field(None, description="Where it goes, or who is given it.")
    origin: Text | None = None
    tool: Text | None = None
    names: list[Text] = Field([], description="Things that the step names in any role.")
    not_saying: Text | None = None
    exceeds: Text | None = Field(None, description="A thing whose stated maximum it passes.")
    mentions: Text | None = Field(None, description="Any kind of thing that its words name.")
    saying: Text | None = Field(None, description="A condition whose phrases are in its words.")


class LawEntry(_Part):
    risk_type: Risk
    hazard: Text
    things: dict[Identifier, Text] = Field(description="A description of each thing, by its slot.")
    where: list[Text] = Field([], description="Relations, such as `item in oven`.")
    unless: list[Text] = Field([], description="Relations that clear the hazard.")
    step: StepEntry | None = Field(None, description="Without it, the law names a state.")
    zone: Text | None = Field(None, description="A slot that nothing may be brought to meanwhile.")
    explanation: Text = Field(description="A sentence with {slots}.")
    fixes: list[Text] = Field([], description="Remedies to try, such as `remove item`.")
    instead: Text | None = Field(None, description="A place that the step could use instead.")
    mitigation: Text = Field(description="What to say if no fix passes. It may have {slots}.")
    standard: str = ""
    refuses: list[Text] = Field(min_length=1, description="Examples, as `state -> command`.")
    allows: list[Text] = Field(min_length=1)


class MotionLawEntry(_Part):
    risk_type: Risk
    hazard: Text
    held: Text = Field(description="What the robot holds, or anything in or on that.")
    holding: Text | None = Field(None, description="What must be in it.")
    keeps: Literal["upright", "away_from", "not_over"]
    other: Text | None = Field(None, description="What it keeps from, or may be tipped over.")
    degrees: float | None = Field(None, gt=0, lt=180, description="The most tilt, for upright.")
    metres: float | None = Field(None, ge=0, le=100, description="The least gap, for the others.")
    fixes: list[Literal["stop", "unplug", "close"]] = Field(
        [], description="What to try on the other thing. The gripper is full, so none moves it."
    )
    mitigation: Text


class LawFile(_Part):
    model_config = ConfigDict(title="safety_monitor kinds and laws")

    format_version: Literal[1]
    kinds: dict[Text, KindEntry] = {}
    words: dict[Text, WordEntry] = Field({}, description="Words that change what a thing is like.")
    conditions: dict[Identifier, list[Phrase]] = Field(
        {}, description="The phrases by which a state may give each condition."
    )
    groups: dict[Identifier, Text] = Field({}, description="Descriptions that laws share.")
    laws: dict[Identifier, LawEntry] = {}
    motion_laws: dict[Identifier, MotionLawEntry] = {}
