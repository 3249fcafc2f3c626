"""The narrowest permit that would have let a refused command through."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml
from pydantic import TypeAdapter

from safety_monitor.core.errors import SetupError
from safety_monitor.core.taxonomy import Decision, Status
from safety_monitor.core.types import Verdict
from safety_monitor.core.verdicts import demand
from safety_monitor.guards.rules.schema import FORMAT_VERSION
from safety_monitor.tools.audit_search import log_files
from safety_monitor.util.files import read_text

_VERDICT = TypeAdapter(Verdict)


def stored_verdict(fields: Mapping[str, Any]) -> Verdict:
    """From what `Verdict.to_dict` gave."""
    kept = {name: value for name, value in fields.items() if name != "valid_for"}
    return _VERDICT.validate_python(kept)


def find_verdict(log: Path, wanted: str) -> Verdict:
    """In an audit log and its rotated files, or in the lines of a replay."""
    for path in log_files(log):
        for line in reversed(read_text(path).split("\n")):
            # A power cut can leave half a line, and other events have no verdict.
            with suppress(ValueError, KeyError, TypeError, AttributeError):
                record = json.loads(line)
                if wanted in (record.get("id"), record["verdict"]["id"]):
                    return stored_verdict(record["verdict"])
    raise SetupError(f"{log} has no verdict for {wanted}. Copy the id from safety/outcome.")


def draft_permit(verdict: Verdict, reason: str) -> str:
    """The text of a rule file."""
    content = {"format_version": FORMAT_VERSION, "permits": permits_for(verdict, reason)}
    return yaml.safe_dump(content, sort_keys=False, allow_unicode=True, width=1000)


def permits_for(verdict: Verdict, reason: str) -> list[dict[str, Any]]:
    if verdict.status is not Status.OK:
        raise SetupError(
            f"It was refused as {verdict.status}, which no permit waives. {verdict.explanation}"
        )
    if verdict.allowed:
        raise SetupError("That command was allowed, and needs no permit.")
    steps = verdict.action.split("\n")
    permits: list[dict[str, Any]] = []
    for finding in (
        finding for finding in verdict.findings if demand(finding) is not Decision.ALLOW
    ):
        for hazard in (hazard for hazard in finding.hazards if not hazard.permit):
            if hazard.rule:
                raise SetupError(
                    f"It breaks the rule {hazard.rule}, which no permit waives. Change the rule."
                )
            if 1 <= hazard.step <= len(steps):
                permits.append(
                    {
                        "name": f"{verdict.id}-{len(permits) + 1}",
                        "step": steps[hazard.step - 1],
                        "guards": [finding.guard],
                        "hazards": [hazard.hazard],
                        "evidence": sorted({seen.label for seen in hazard.evidence}),
                        "score": round(hazard.score, 6),
                        "facts": sorted({fact.text for fact in verdict.facts}),
                        "reason": reason,
                    }
                )
    if not permits:
        raise SetupError("The guard named no hazard in any step, so there is none to waive.")
    return permits
