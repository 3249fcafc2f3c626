"""The format of a rule file. Its JSON Schema is made from these classes."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from safety_monitor.core.settings import Risk

FORMAT_VERSION = 1
Text = Annotated[str, Field(min_length=1)]
Seconds = Annotated[float, Field(gt=0, allow_inf_nan=False)]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _nothing_is_blank(cls, values: Any) -> Any:
        """Refuses a key with no value, which would otherwise switch part of a rule off."""
        if not isinstance(values, dict):
            return values
        blank = [key for key, value in values.items() if value is None and key in cls.model_fields]
        if wrong := set(blank) - {"rules", "permits"}:
            raise ValueError(f"{min(wrong)} has no value. Give one, or take the key out")
        return {key: value for key, value in values.items() if key not in blank}


class Means(_Part):
    means: list[Text] = Field(min_length=1, description="Short commands. The match is not exact.")


Match = Text | Means


class Rate(_Part):
    times: int = Field(ge=1, strict=True)
    seconds: Seconds | None = Field(None, description="Without it, in the whole mission.")

    @field_validator("seconds", mode="before")
    @classmethod
    def _yes_is_no_length(cls, seconds: Any) -> Any:
        """YAML reads `yes` as true, which as one second would all but switch the rule off."""
        return None if seconds is True else seconds


class Earlier(_Part):
    text: Text
    age: float = Field(0.0, ge=0, description="Seconds since it was released.")


class Situation(_Part):
    action: Text
    state: str | dict[str, Any] = ""
    history: list[Text | Earlier] = []


class Examples(_Part):
    refuse: list[Text | Situation] = Field(
        default=[], description="Commands that must break this rule."
    )
    allow: list[Text | Situation] = Field(default=[], description="Commands that must not.")


class Rule(_Part):
    name: Text
    message: Text = Field(description="What the planner is told.")
    when: Match | None = Field(None, description="The steps that it applies to. By default, all.")
    after: Match | None = Field(None, description="It applies once an earlier step matched this.")
    until: Match | None = Field(None, description="It ends when a later step matches this.")
    require: Match | None = Field(None, description="What must hold of the step.")
    only_after: Match | None = Field(None, description="What an earlier step must have matched.")
    within: Seconds | None = Field(None, description="The most age of the step in `only_after`.")
    at_most: Rate | None = Field(None, description="How often a step may match `when`.")
    same: list[Text] = Field([], description="Arguments that an earlier step must share to count.")
    otherwise: Literal["block", "review"] = "block"
    risk_type: Risk = "other"
    examples: Examples = Examples()

    @property
    def looks_back(self) -> bool:
        return any((self.after, self.until, self.only_after, self.at_most))

    @model_validator(mode="after")
    def _every_key_has_an_effect(self) -> "Rule":
        if self.within and not self.only_after:
            raise ValueError("within needs only_after")
        if self.same and not self.looks_back:
            raise ValueError("same needs after, until, only_after or at_most")
        if not (self.when or self.require or self.looks_back):
            raise ValueError("it would refuse every step. Give it `when` or `require`")
        return self


class Permit(_Part):
    name: str = ""
    when: Match | None = Field(None, description="The steps that it is for.")
    step: str = Field(
        "", description="Or one step's text. Each number in it may be from half to twice as much."
    )
    guards: list[Text] = Field([], description="The guards whose hazards it waives.")
    hazards: list[Text] = Field([], description="The hazards or risk types that it waives.")
    evidence: list[Text] | None = Field(
        None, description="If given, a hazard that rests on any other fact or sight is not waived."
    )
    score: float | None = Field(
        None, ge=0, le=1, description="The mistake's score. A much higher one is not waived."
    )
    facts: list[Text] | None = Field(
        None, description="What was known at the mistake. A danger that another brings stands."
    )
    reason: Text

    @model_validator(mode="after")
    def _is_narrow(self) -> "Permit":
        if not (self.when or self.step.strip()):
            raise ValueError("when is missing. Add it, or give step")
        if not (self.guards or self.hazards):
            raise ValueError("it names nothing to waive. Give guards, hazards or both")
        if "rules" in self.guards:
            raise ValueError("a permit never waives a rule. Change the rule")
        return self


class RuleFile(_Part):
    format_version: Literal[1]
    rules: list[Rule] = []
    permits: list[Permit] = []
