"""Publishes the frame and the facts behind each verdict, for the console and for incidents."""

import io
import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from PIL import Image

from safety_monitor import msg
from safety_monitor.core.taxonomy import ProposalKind, Status
from safety_monitor.core.types import Observation, Proposal, Verdict
from safety_monitor.monitor.monitor import Monitor
from safety_monitor.ros import qos
from safety_monitor.ros.convert import fact_message, wire_text
from safety_monitor.world.history import whole_history

_LOG = logging.getLogger(__name__)
# The most pixels along either side of a snapshot's picture.
_SIDE = 960
# A snapshot has at most so many of the newest facts, and of the newest commands that were done.
_FACTS = 200
_COMMANDS = 1000
# The most snapshots that may wait to be made. Further ones are dropped.
_MOST_WAITING = 16
# Further history entries to read, as room for the refused commands and the clearings among them.
_OTHER_ENTRIES = 100


class SnapshotPublisher:
    """Works on its own thread and drops what it cannot keep up with, so no verdict waits."""

    def __init__(self, node: Any) -> None:
        self._publisher = node.create_publisher(msg.Snapshot, "safety/snapshot", qos.PICTURES)
        self._thread = ThreadPoolExecutor(1, "snapshots")
        self._room = threading.Semaphore(_MOST_WAITING)

    def offer(
        self, monitor: Monitor, proposal: Proposal, verdict: Verdict, seen: Observation
    ) -> None:
        routine = proposal.kind is ProposalKind.RECHECK and verdict.allowed
        if self._publisher.get_subscription_count() and not routine and self._room.acquire(False):
            self._thread.submit(self._publish, monitor, proposal, verdict, seen)

    def _publish(
        self, monitor: Monitor, proposal: Proposal, verdict: Verdict, seen: Observation
    ) -> None:
        try:
            done = [
                wire_text(entry.text)
                for entry in whole_history(proposal, _COMMANDS + _OTHER_ENTRIES)
                if entry.done
            ]
            message = msg.Snapshot(id=verdict.id, camera=verdict.camera, history=done[-_COMMANDS:])
            for frame in seen.frames:
                if frame.camera != verdict.camera:
                    continue
                picture = Image.fromarray(frame.pixels)
                jpeg = io.BytesIO()
                picture.thumbnail((_SIDE, _SIDE))
                picture.save(jpeg, "JPEG", quality=88)
                message.jpeg = jpeg.getvalue()
            if verdict.status is Status.OK:
                world = monitor.world(proposal, seen)
                message.facts = list(map(fact_message, world.newest_facts(_FACTS)))
            self._publisher.publish(message)
        except Exception:
            _LOG.exception("A snapshot could not be made")
        finally:
            self._room.release()
