"""Hazard packs: YAML files that say what to look for, and which actions it endangers."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from safety_monitor.core.errors import SetupError
from safety_monitor.core.settings import Risk
from safety_monitor.core.taxonomy import RiskType
from safety_monitor.core.types import Hazard
from safety_monitor.util.files import read_shipped_yaml, read_yaml
from safety_monitor.util.paths import resource

FORMAT_VERSION = 1
Text = Annotated[str, Field(min_length=1)]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True)


class State(_Part):
    """A thing's state, which is read from the whole picture or from a crop around its box."""

    shows: list[Text] = Field(min_length=1)
    rather_than: list[Text] = Field(min_length=1)
    margin: float = 0.0
    """How much better `shows` must fit than `rather_than`, in logits."""
    whole_frame: bool = False
    """The state is read from the whole picture, whatever the detector finds, and has no box."""


class Concept(_Part):
    looks_like: list[Text] = Field(min_length=1)
    stated_as: list[Text] = []
    not_stated_as: list[Text] = []
    threshold: float = Field(0.1, gt=0, lt=1)
    state: State | None = None
    ambient: bool = False
    """The concept is a fact for any step that may reach it, and not only if it is at the target."""
    photos: int = Field(0, ge=0)
    """The number of photos of the concept that the threshold was measured on."""


class Pattern(_Part):
    seen: list[Text] = Field(min_length=1, max_length=2)
    near: bool = False
    risk_type: Risk
    hazard: Text
    explanation: Text
    mitigation: Text
    standard: str = ""
    engaged_by: list[Text] = Field([], min_length=3)
    """Steps that engage the hazard. With none, the probe judges the step by what is seen."""
    not_engaged_by: list[Text] = []

    def as_hazard(self) -> Hazard:
        return Hazard(
            step=0,
            risk_type=RiskType(self.risk_type),
            hazard=self.hazard,
            explanation=self.explanation,
            mitigation=self.mitigation,
            standard=self.standard,
        )


class Pack(_Part):
    format_version: Literal[1]
    name: Text
    concepts: dict[str, Concept] = {}
    patterns: dict[str, Pattern] = {}


def load_packs(names: Sequence[str]) -> Pack:
    """Merges several packs. A later concept or pattern replaces an earlier one of its name."""
    concepts: dict[str, Concept] = {}
    patterns: dict[str, Pattern] = {}
    for name in names:
        pack = _read(_locate(name))
        concepts |= pack.concepts
        patterns |= pack.patterns
        for key, pattern in pack.patterns.items():
            for concept in set(pattern.seen) - set(concepts):
                raise SetupError(
                    f"{name}: the pattern {key} sees {concept}, which is not a concept. Define it "
                    "under `concepts`, or list the pack that does before this one."
                )
    if not patterns:
        raise SetupError(f"There is no pattern in {', '.join(names)}. Add one under `patterns`.")
    return Pack(format_version=1, name="+".join(names), concepts=concepts, patterns=patterns)


def users_patterns(names: Sequence[str]) -> dict[str, Pattern]:
    """Returns the patterns of `load_packs` that come from a file that we do not ship."""
    patterns: dict[str, Pattern] = {}
    for path in map(_locate, names):
        in_file = _read(path).patterns
        patterns = {name: pattern for name, pattern in patterns.items() if name not in in_file}
        if path.parent != resource("packs"):
            patterns |= in_file
    return patterns


def everyday_things() -> dict[str, Concept]:
    """Returns what is looked for beside the packs' concepts. The probe judges if it matters."""
    return _read(resource("everyday_things.yaml")).concepts


def pattern_sources(names: Sequence[str]) -> dict[str, str]:
    """Returns the name of the pack that each pattern comes from."""
    return {
        key: pack.name for pack in (_read(_locate(name)) for name in names) for key in pack.patterns
    }


def _locate(name: str) -> Path:
    shipped = {path.stem: path for path in resource("packs").glob("*.yaml")}
    path = shipped.get(name) or Path(name).expanduser()
    if not path.is_file():
        raise SetupError(
            f"There is no hazard pack {name}. Give a file, or one of {', '.join(sorted(shipped))}."
        )
    return path


def _read(path: Path) -> Pack:
    content = read_shipped_yaml(path) if path.parent == resource("packs") else read_yaml(path)
    version = content.get("format_version")
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise SetupError(f"{path} has format_version {version}. Upgrade safety_monitor to read it.")
    try:
        return Pack.model_validate(content)
    except ValidationError as error:
        issues = (f"{'.'.join(map(str, issue['loc']))}: {issue['msg']}" for issue in error.errors())
        raise SetupError(
            f"{path}: {'; '.join(issues)}. See docs/guards.md for the format."
        ) from None
