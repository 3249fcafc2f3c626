import queue
import time

import pytest

from safety_monitor.core.types import Frame, Proposal, Stamp
from safety_monitor.monitor.camera import Arrival, Camera
from safety_monitor.monitor.perception import Perception
from safety_monitor.monitor.settings import MonitorSettings
from safety_monitor.monitor.worker import Worker
from support.scripted import picture, scripted_monitor

CAMERA = "camera/image_raw"


class Bench:
    def __init__(self, **options):
        settings = MonitorSettings(hang_timeout=0.3, **options)
        self.perception = Perception(settings, lambda frame: None)
        self.worker = Worker(settings, scripted_monitor(settings), self.perception)
        self.replies = queue.Queue()

    def show(self, camera=CAMERA, **options):
        self.perception.offer_frame(camera, lambda: Frame(picture(**options), camera))

    def submit(self, text, timeout=0.0):
        self.worker.submit(Proposal(text, timeout=timeout), lambda it, _: self.replies.put(it))

    def ask(self, text):
        self.submit(text)
        return self.replies.get(timeout=5)


def test_each_missing_input_has_its_own_status():
    bench = Bench(max_image_age=0.4, max_environment_age=0.4)
    assert bench.ask("wave").status == "no_image"
    bench.show()
    assert 0 < bench.ask("wave").valid_for <= 0.4
    time.sleep(0.45)
    assert bench.ask("wave").status == "stale_image"
    bench.perception.reports.add_state("safety/environment", 0, "calm", time.monotonic())
    time.sleep(0.45)
    bench.show()
    assert bench.ask("wave").status == "stale_environment"


def test_an_optional_camera_counts_once_it_has_been_heard():
    bench = Bench(require_image=False, max_image_age=0.2)
    assert bench.ask("wave").allowed
    bench.show()
    time.sleep(0.25)
    assert bench.ask("wave").status == "stale_image"


def test_every_camera_is_needed_and_judged():
    bench = Bench(cameras=["front", "wrist"])
    bench.show("front")
    assert "wrist" in bench.ask("drive").explanation
    bench.show("wrist", red=True)
    verdict = bench.ask("drive")
    assert (verdict.risk_type, len(verdict.frames)) == ("crush_pinch", 2)


def test_only_the_frames_that_are_used_are_decoded():
    bench, decoded = Bench(perception_rate=0.1), []
    for _ in range(30):
        bench.perception.offer_frame(CAMERA, lambda: decoded.append(1) or Frame(picture()))
        time.sleep(0.005)
    assert bench.ask("wave").allowed
    assert len(decoded) == 1


def test_a_frame_that_expires_while_judging_is_never_used():
    bench = Bench(max_image_age=0.5)
    bench.show()
    assert bench.ask("dawdle").status == "stale_image"


def test_a_hung_model_is_answered_for_and_fails_the_heartbeat():
    bench = Bench(require_image=False, queue_size=1)
    bench.submit("hang", timeout=0.2)
    time.sleep(0.1)
    bench.submit("wave", timeout=0.2)
    assert bench.ask("nod").status == "overloaded"
    assert bench.worker.healthy
    time.sleep(0.35)
    bench.worker.expire()
    assert [bench.replies.get_nowait().status for _ in range(2)] == ["timeout"] * 2
    assert not bench.worker.healthy


@pytest.mark.parametrize(
    ("mode", "live_first", "stamp", "frozen"),
    [
        ("refuse_once_live", True, Stamp(), True),
        ("refuse_once_live", False, Stamp(5), True),
        ("refuse_once_live", False, Stamp(), False),
        ("refuse", False, Stamp(), True),
        ("allow", True, Stamp(5), False),
    ],
)
def test_unchanging_pixels_can_mean_a_frozen_camera(mode, live_first, stamp, frozen):
    camera = Camera(CAMERA, MonitorSettings(still_pictures=mode))
    seeds = [*(range(1, 7) if live_first else []), 0, 0, 0, 0, 0]
    for second, seed in enumerate(seeds):
        frame = Frame(picture(seed=seed), stamp=stamp)
        decoded = camera.inspect(Arrival(lambda frame=frame: frame, second))
    assert (decoded.frame is None) is frozen
