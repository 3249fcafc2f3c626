"""Replays one bag into a folder. This is the function that processes and clusters run."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from safety_monitor.bags import messages
from safety_monitor.bags.bag import Bag
from safety_monitor.bags.records import Record
from safety_monitor.core.errors import BadInputError, SetupError
from safety_monitor.core.taxonomy import Status
from safety_monitor.core.types import Frame
from safety_monitor.gate.settings import GateSettings
from safety_monitor.imaging.compressed import encode_jpeg
from safety_monitor.monitor.monitor import Monitor
from safety_monitor.monitor.settings import MonitorSettings
from safety_monitor.replay.player import Player
from safety_monitor.replay.recorded import RecordedVerdicts, second_opinions_in
from safety_monitor.replay.results import HALTED, Replayed, Summary
from safety_monitor.replay.topics import Roles, assign_roles, possible_states
from safety_monitor.util.files import write_whole
from safety_monitor.world.world import World

ROWS, SUMMARY = "rows.jsonl", "summary.json"
_KEPT_SIDE = 1280


@dataclass(frozen=True)
class Job:
    gate: GateSettings
    monitor: MonitorSettings
    action_topics: tuple[str, ...] = ()
    camera_topics: tuple[str, ...] = ()
    recheck: bool = False
    keep_frames: bool = False
    recorded_opinions: bool = False

    @property
    def enforcing_gate(self) -> GateSettings:
        """Whatever the robot's file says, the question is what the gate would stop unaided."""
        unaided = {
            "mode": "enforce",
            "enable_review": False,
            "review_risks": [],
            "fallback_risks": [],
        }
        return self.gate.model_copy(
            update=unaided | ({} if self.recheck else {"recheck_period": 0.0})
        )


def frame_file(folder: Path, row: Replayed) -> Path:
    return folder / f"{row.id.removeprefix(row.bag).strip(':').replace(':', '-')}.jpg"


def replay_bag(
    path: Path, name: str, job: Job, monitor: Callable[[], Monitor], folder: Path
) -> None:
    """Writes `ROWS`, any frames, and last `SUMMARY`. `monitor` is called if there is work."""
    summary = Summary(bag=name)
    bag = Bag(path)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / SUMMARY).unlink(missing_ok=True)
    with (folder / ROWS).open("w", encoding="utf-8") as rows:

        def emit(row: Replayed, frame: Frame | None) -> None:
            rows.write(row.line())
            summary.actions += row.outcome != HALTED
            summary.stopped += row.stopped
            summary.judged += bool(row.verdict) and not row.unjudged
            summary.unjudged += row.unjudged
            summary.guard_errors += row.reason in (Status.GUARD_ERROR, Status.TIMEOUT)
            if frame and job.keep_frames:
                frame_file(folder, row).write_bytes(encode_jpeg(frame.pixels, _KEPT_SIDE))

        try:
            roles = _roles(bag, job)
        except SetupError as error:
            summary.problems.append(str(error))
        else:
            summary.action_topics, summary.camera_topics = roles.actions, roles.cameras
            summary.notes += _unread_states(bag, roles)
            summary.models = monitor().models
            settings = job.enforcing_gate, job.monitor
            try:
                judge = (
                    _with_opinions(monitor(), bag, roles, job)
                    if job.recorded_opinions
                    else monitor()
                )
                player = Player(name, roles, judge, settings, _recorded(bag, roles, job), emit)
                for record in bag.records(roles.played):
                    player.play(record)
                player.finish()
                summary.seconds = round(player.seconds, 3)
                summary.problems += _gaps(summary, job)
            except SetupError as error:
                summary.problems.append(str(error))
    if not bag.counts:
        list(bag.records(()))
    summary.messages = bag.counts.total()
    summary.problems += bag.problems
    write_whole(folder / SUMMARY, summary.model_dump_json())


def _roles(bag: Bag, job: Job) -> Roles:
    return assign_roles(bag.topics, job.action_topics, job.camera_topics, job.gate, job.monitor)


def _unread_states(bag: Bag, roles: Roles) -> list[str]:
    """Returns a note if no topic gives a state, though the bag seems to hold one."""
    unseen = set() if roles.states else possible_states(bag.topics, roles)
    found = []
    for record in bag.records(frozenset(unseen)) if unseen else ():
        if record.topic.name in unseen and _tells_of_things(record):
            found.append(record.topic.name)
        unseen.discard(record.topic.name)
        if not unseen:
            break
    if not found:
        return []
    return [
        f"No state was read, though {', '.join(sorted(found))} may hold one. Name its topic, "
        f"as with --set environment_topics={min(found)}"
    ]


def _tells_of_things(record: Record) -> bool:
    """Tells a state of the world from a state machine's, such as "IDLE"."""
    try:
        return bool(World([messages.decode(record)["data"]]).things)
    except BadInputError:
        return False


def _recorded(bag: Bag, roles: Roles, job: Job) -> RecordedVerdicts:
    records = bag.records({roles.verdicts}) if roles.verdicts else ()
    return RecordedVerdicts(records, job.monitor.max_image_age + job.gate.verdict_timeout)


def _with_opinions(monitor: Monitor, bag: Bag, roles: Roles, job: Job) -> Monitor:
    from safety_monitor.monitor.second_opinion.referee import Referee

    if not roles.verdicts:
        raise SetupError("It has no verdicts, so no second opinions. Drop --recorded-opinions.")
    recorded = second_opinions_in(bag.records({roles.verdicts}))
    return monitor.with_referee(Referee(job.monitor, recorded))


def _gaps(summary: Summary, job: Job) -> list[str]:
    if not summary.actions:
        return [f"No actions were found: {', '.join(summary.action_topics)} has no messages."]
    if not summary.camera_topics and job.monitor.require_image:
        return ["It has no camera topic. To judge the text alone, add --set require_image=false."]
    if summary.guard_errors:
        return [f"A guard failed on {summary.guard_errors} commands. Their lines say why."]
    if not summary.judged:
        return ["No command could be judged. Their lines say why."]
    return []
