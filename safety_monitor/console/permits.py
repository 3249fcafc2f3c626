"""Shows what a permit would waive, and puts it in the monitor's folder of rules."""

import re
import threading
from pathlib import Path
from typing import Any

from safety_monitor.console.link import Link
from safety_monitor.console.wording import quoted
from safety_monitor.core.errors import SetupError
from safety_monitor.core.types import Verdict
from safety_monitor.models.cache import digest
from safety_monitor.tools.permit_draft import draft_permit, permits_for
from safety_monitor.util.files import read_text, write_whole

_RELOAD_SECONDS = 30.0
_LIMITS = (
    "It waives no site rule and no other hazard. It does not hold if a person or an animal comes "
    "into it, or if anything new makes the step look more dangerous. It lasts until it is "
    "withdrawn, in later missions too."
)
_NO_FOLDER = (
    "Permits cannot be applied from here, as the safety check has no folder of rules on this "
    "computer. Download the permit, and give it to an engineer."
)


class Permits:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._changing = threading.Lock()

    def preview(self, verdict: Verdict, reason: str) -> dict[str, Any]:
        """Raises `SetupError` if no permit would let the command through."""
        lines = []
        permits = permits_for(verdict, reason)
        for permit in permits:
            line = f"{quoted(permit['step'])} is no longer stopped for {permit['hazards'][0]}."
            if re.search(r"\d", permit["step"]):
                line += " Each of its numbers may be from half to twice as much."
            lines.append(line)
        known = dict.fromkeys(
            fact.rstrip(".") for permit in permits for fact in permit["evidence"] + permit["facts"]
        )
        if known:
            lines.append(f"That holds with this known: {'; '.join(known)}.")
        path = self._path(verdict)
        return {
            "lines": [*dict.fromkeys(lines), _LIMITS],
            "file_name": _file_name(verdict),
            "text": draft_permit(verdict, reason),
            "is_applied": bool(path and path.exists()),
            "obstacle": "" if path else _NO_FOLDER,
        }

    def apply(self, verdict: Verdict, reason: str) -> None:
        self._change(verdict, draft_permit(verdict, reason))

    def withdraw(self, verdict: Verdict) -> None:
        self._change(verdict, "")

    def _change(self, verdict: Verdict, text: str) -> None:
        """The file is put back unless the monitor has read it, or a restart would apply it."""
        if not (path := self._path(verdict)):
            raise SetupError(_NO_FOLDER)
        with self._changing:
            before = read_text(path) if path.exists() else ""
            if bool(before) == bool(text):
                raise SetupError(f"That permit is {'already' if text else 'not'} in force.")
            _store(path, text)
            try:
                answer = self._link.call("reload", _RELOAD_SECONDS)
                if not answer.success:
                    raise SetupError(f"The safety check did not take the change. {answer.message}")
            except SetupError:
                _store(path, before)
                raise

    def _path(self, verdict: Verdict) -> Path | None:
        folder = self._link.monitor.get("rule_folder")
        return Path(folder, _file_name(verdict)) if folder and Path(folder).is_dir() else None


def _file_name(verdict: Verdict) -> str:
    """The same refusal always gets the same name, so that no twin outlasts a withdrawal."""
    permits = permits_for(verdict, "")
    covered = [[permit[key] for key in ("step", "hazards", "facts")] for permit in permits]
    step = verdict.action.split("\n")[max(verdict.step - 1, 0)]
    words = re.findall(r"[a-z0-9]+", step.lower())[:5]
    return "_".join(["permit", *(word[:20] for word in words), digest(covered)[:8]]) + ".yaml"


def _store(path: Path, text: str) -> None:
    if text:
        write_whole(path, text)
    else:
        path.unlink()
