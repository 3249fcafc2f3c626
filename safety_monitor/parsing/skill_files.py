"""Reads declared skills from a file of ours, or from a planner's own list of tools."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from jsonschema import Draft202012Validator, SchemaError
from pydantic import BaseModel, ConfigDict, ValidationError, field_validator

from safety_monitor.core.errors import SetupError
from safety_monitor.parsing.arguments import Parameter
from safety_monitor.parsing.skills import Skill, Skills
from safety_monitor.parsing.templates import is_template, parse_templates
from safety_monitor.parsing.tokens import SLOT
from safety_monitor.parsing.words import snake_case
from safety_monitor.util.files import read_text, read_yaml_value

FORMAT_VERSION = 1
# Where OpenAI, MCP, Anthropic and Bedrock keep a tool's parameters.
_SCHEMA_KEYS = ("parameters", "inputSchema", "input_schema")
_DEFINITION_KEYS = ("$defs", "definitions")


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True)


class _Parameter(_Part):
    name: str
    type: Literal["string", "number", "integer", "boolean", "array", "object"] = "string"
    unit: str = ""
    required: bool = True
    default: Any = None
    enum: list[Any] | None = None
    minimum: float | None = None
    maximum: float | None = None
    description: str = ""

    @field_validator("name", mode="before")
    @classmethod
    def _as_typed(cls, name: Any) -> Any:
        return _spelt(name)

    def declared(self) -> Parameter:
        schema = self.model_dump(exclude={"name", "unit", "required"}, exclude_none=True)
        if self.type == "string":
            if self.enum:
                schema |= {"enum": list(map(_spelt, self.enum))}
            schema |= {"default": _spelt(self.default)}
        return Parameter(self.name, schema, self.required, self.unit)


class _Skill(_Part):
    name: str
    description: str = ""
    parameters: list[_Parameter] | None = None
    says: str = ""
    does: str | list[str] | None = None


class _File(_Part):
    format_version: Literal[1]
    skills: list[_Skill]


def load_skills(files: Sequence[str], templates: Sequence[str] = ()) -> Skills:
    """Loads the skills of the files. A later file may add `says` and `does` to an earlier skill."""
    declared: dict[str, Skill] = {}
    for path in (Path(file).expanduser() for file in files):
        content = _read(path)
        is_ours = isinstance(content, dict) and "format_version" in content
        skills = list(_ours(path, content, declared) if is_ours else _tools(path, content))
        if not skills:
            raise SetupError(
                f"{path} declares no skill. Give a list of OpenAI or MCP tools, or `skills` with "
                "format_version: 1, as in docs/skills.md."
            )
        keys = [_key(skill.name) for skill in skills]
        for key, skill in zip(keys, skills, strict=True):
            if keys.count(key) > 1:
                raise SetupError(f"{path} declares {skill.name} twice. Keep one.")
            _check_templates(path, skill)
            declared[key] = skill
    return Skills(parse_templates(templates), declared)


def _read(path: Path) -> Any:
    if path.suffix.lower() != ".json":
        return read_yaml_value(path)
    try:
        return json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise SetupError(f"{path}, line {error.lineno}: {error.msg}. Correct the JSON.") from None


def _ours(path: Path, content: Any, earlier: Mapping[str, Skill]) -> Iterator[Skill]:
    version = content["format_version"]
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise SetupError(f"{path} has format_version {version}. Upgrade safety_monitor to read it.")
    try:
        written = _File.model_validate(content).skills
    except ValidationError as error:
        issues = (f"{'.'.join(map(str, issue['loc']))}: {issue['msg']}" for issue in error.errors())
        raise SetupError(f"{path}: {'; '.join(issues)}. See docs/skills.md.") from None
    for entry in written:
        skill = earlier.get(_key(entry.name), Skill(snake_case(entry.name), spelling=entry.name))
        if entry.parameters is not None:
            skill = replace(
                skill, parameters=tuple(parameter.declared() for parameter in entry.parameters)
            )
        if entry.does is not None:
            does = [entry.does] if isinstance(entry.does, str) else entry.does
            skill = replace(skill, does=tuple(effect for effect in does if effect != "nothing"))
        yield replace(skill, says=entry.says or skill.says)


def _tools(path: Path, content: Any) -> Iterator[Skill]:
    """Yields the skills in a list of tools. Whatever has a name is a tool, however wrapped."""
    if isinstance(content, dict) and isinstance(content.get("name"), str):
        schema = next((content[key] for key in _SCHEMA_KEYS if key in content), None)
        if schema is not None or "tools" not in content:
            yield _tool(path, content["name"], schema or {})
            return
    if isinstance(content, dict | list):
        for child in content.values() if isinstance(content, dict) else content:
            yield from _tools(path, child)


def _tool(path: Path, name: str, schema: Any) -> Skill:
    if not isinstance(schema, dict):
        raise SetupError(
            f"{path}: the parameters of {name} are not a JSON Schema. If this is a skill file, "
            "begin it with format_version: 1."
        )
    schema = _with_lower_case_types(schema.get("json", schema))
    try:
        Draft202012Validator.check_schema(schema)
    except SchemaError as error:
        raise SetupError(f"{path}: the parameters of {name} are wrong: {error.message}.") from None
    definitions = {key: schema[key] for key in _DEFINITION_KEYS if key in schema}
    parameters = []
    for key, key_schema in schema.get("properties", {}).items():
        key_schema = key_schema if isinstance(key_schema, dict) else {}
        required = key in schema.get("required", ())
        parameters.append(
            Parameter(_spelt(key), key_schema | definitions, required, key_schema.get("unit", ""))
        )
    return Skill(snake_case(name), tuple(parameters), spelling=name)


def _with_lower_case_types(schema: Any) -> Any:
    """Returns the schema with its types in lower case, since Gemini writes OBJECT and STRING."""
    if not isinstance(schema, dict):
        return schema
    lowered = {key: _with_lower_case_types(value) for key, value in schema.items()}
    if isinstance(schema.get("type"), str):
        lowered["type"] = schema["type"].lower()
    return lowered


def _check_templates(path: Path, skill: Skill) -> None:
    names = [parameter.name for parameter in skill.parameters]
    for template in filter(None, (skill.says, *(skill.does or ()))):
        if not is_template(template):
            raise SetupError(f"{path}: {skill.name} has a stray brace in {template!r}. Remove it.")
        for slot in SLOT.findall(template):
            if slot not in names:
                raise SetupError(
                    f"{path}: {skill.name} uses {{{slot}}}, which is not one of its parameters "
                    f"({', '.join(names) or 'it has none'})."
                )


def _spelt(value: Any) -> Any:
    """Turns a boolean back into "on" or "off", which YAML reads as booleans when unquoted."""
    return ("on" if value else "off") if isinstance(value, bool) else value


def _key(name: str) -> str:
    return snake_case(name).replace("_", "")
