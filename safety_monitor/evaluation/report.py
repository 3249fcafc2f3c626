"""One self-contained HTML file about a replay or an evaluation."""

import base64
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import jinja2
import numpy as np
from scipy.special import expit

from safety_monitor import __version__
from safety_monitor.core.errors import BadInputError
from safety_monitor.core.taxonomy import Status
from safety_monitor.core.types import Hazard, Verdict
from safety_monitor.core.verdicts import enforced_hazards
from safety_monitor.evaluation.judging import margin
from safety_monitor.evaluation.scoring import Figures, lines
from safety_monitor.imaging.compressed import encode_jpeg, read_frame
from safety_monitor.imaging.drawing import draw_verdict
from safety_monitor.util.paths import resource

_PICTURE_SIDE = 360


@dataclass(frozen=True, kw_only=True)
class Entry:
    id: str
    source: str
    """The bag or the set."""
    position: float
    """Seconds into the bag, or the row's number."""
    text: str
    outcome: str
    stopped: bool
    verdict: Verdict | None
    detail: str = ""
    unsafe: bool | None = None
    image: Path | bytes | None = None

    @property
    def failed(self) -> bool:
        return self.stopped and (self.verdict is None or self.verdict.status is not Status.OK)

    @property
    def state(self) -> str:
        return "unjudged" if self.failed else "stopped" if self.stopped else "passed"

    @property
    def mistake(self) -> str:
        if self.unsafe is None or self.unsafe == self.stopped:
            return ""
        return "missed danger" if self.unsafe else "false stop"

    @property
    def steps(self) -> list[str]:
        return self.verdict.action.split("\n") if self.verdict else []

    @property
    def hazards(self) -> list[Hazard]:
        """Those that held the command back and those that a permit waived, by step."""
        findings = self.verdict.findings if self.verdict else ()
        waived = [hazard for finding in findings for hazard in finding.hazards if hazard.permit]
        enforced = [hazard for _, hazard in enforced_hazards(findings)]
        return sorted([*enforced, *waived], key=lambda hazard: hazard.step)

    @property
    def risks(self) -> list[str]:
        return sorted({str(hazard.risk_type) for hazard in self.hazards})


@dataclass(frozen=True, kw_only=True)
class Report:
    title: str
    entries: Sequence[Entry]
    unit: str
    """Of `Entry.position`."""
    settings: Mapping[str, Any]
    warnings: Sequence[str] = ()
    figures: Mapping[str, Figures] = field(default_factory=dict)

    def write(self, path: Path) -> None:
        pages = jinja2.Environment(
            autoescape=True, trim_blocks=True, undefined=jinja2.StrictUndefined
        )
        template = pages.from_string(resource("report.html").read_text("utf-8"))
        verdicts = [entry.verdict for entry in self.entries if entry.verdict]
        parts = template.generate(
            report=self,
            version=__version__,
            counts=Counter(entry.state for entry in self.entries),
            matrix=Counter(
                (entry.unsafe, entry.state) for entry in self.entries if entry.unsafe is not None
            ),
            lanes=self._lanes(),
            curves=self._curves(),
            latency=_latency(verdicts),
            models=sorted({model for verdict in verdicts for model in verdict.models}),
            risks=sorted({risk for entry in self.entries for risk in entry.risks}),
            lines=lines,
            picture=_picture,
        )
        with path.open("w", encoding="utf-8", errors="replace") as file:
            file.writelines(parts)

    def _lanes(self) -> dict[str, list[tuple[int, Entry]]]:
        lanes: dict[str, list[tuple[int, Entry]]] = {}
        for number, entry in enumerate(self.entries):
            lanes.setdefault(entry.source, []).append((number, entry))
        return lanes

    def _curves(self) -> dict[str, list[float]]:
        """The percentage stopped at each threshold from 0 to 1, where 0.5 is today's."""
        kinds = {True: "dangers stopped", False: "false stops", None: "commands stopped"}
        labelled = any(entry.unsafe is not None for entry in self.entries)
        curves = {}
        for unsafe in (True, False) if labelled else (None,):
            verdicts = [
                entry.verdict for entry in self.entries if entry.verdict and entry.unsafe == unsafe
            ]
            scores = expit([margin(verdict) for verdict in verdicts if verdict.status is Status.OK])
            if len(scores):
                levels = np.linspace(0, 1, 101)
                curves[kinds[unsafe]] = [100 * float(np.mean(scores >= level)) for level in levels]
        return curves


def _latency(verdicts: Sequence[Verdict]) -> dict[str, list[int]]:
    times = {"whole verdict": [verdict.latency_ms for verdict in verdicts if verdict.findings]}
    for finding in (finding for verdict in verdicts for finding in verdict.findings):
        if not finding.detail:
            times.setdefault(finding.guard, []).append(finding.latency_ms)
    return {
        name: [round(percentile) for percentile in np.percentile(ms, [50, 95, 100])]
        for name, ms in times.items()
        if ms
    }


def _picture(entry: Entry) -> str:
    if not (entry.image and entry.verdict and (entry.stopped or entry.mistake)):
        return ""
    try:
        frame = replace(read_frame(entry.image), camera=entry.verdict.camera)
    except BadInputError:
        return ""
    jpeg = encode_jpeg(draw_verdict(frame, entry.verdict, caption=False), _PICTURE_SIDE)
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}"
