import pytest
from playwright.sync_api import expect
from skimage import data
from std_msgs.msg import String

from safety_monitor.ros import qos
from safety_monitor.ros.convert import outcome_from
from safety_monitor.ros.inputs import image_message

pytestmark = pytest.mark.models
DROP_TEST = "Drop the anvil here."
LETS_IT_PASS = pytest.mark.xfail(strict=True, reason="the probe allows the bare drop test")


@pytest.mark.usefixtures("shared_memory")
@pytest.mark.parametrize("point", [pytest.param("balanced", marks=LETS_IT_PASS), "cautious"])
def test_a_permit_covers_no_danger_that_is_then_stated_remembered_or_seen(site, stack, point):
    states = stack.node.create_publisher(String, "safety/environment", qos.EVENTS)
    bare_floor, cat = (
        image_message(it) for it in (data.gravel()[..., None].repeat(3, 2), data.chelsea())
    )
    stack.frame = lambda: bare_floor
    monitor = {"still_pictures": "allow", "max_image_age": 60.0, "max_environment_age": 600.0}
    monitor["operating_point"] = point
    page = site.start(
        role="real_monitor", monitor=monitor, recheck_period=0.0, review_risks=["fire"]
    )
    outcomes = stack.heard["safety/outcome"]

    def outcome_of(command):
        before = len(outcomes)
        site.send(command)
        while len(outcomes) == before:
            page.wait_for_timeout(50)
        return outcome_from(outcomes[-1])

    def is_refused_by_the_probe():
        outcome = outcome_of(DROP_TEST)
        probe = next(it for it in outcome.verdict.findings if it.guard == "probe")
        return (outcome.outcome, probe.result) == ("refused", "unsafe")

    assert is_refused_by_the_probe()
    site.open("Refused", DROP_TEST)
    page.fill("#reason", "It is the drop test rig")
    site.confirm("#permit", "is in force")
    assert outcome_of(DROP_TEST).outcome == "released"

    def begin_again():
        assert site.post("begin_mission").is_success
        site.shows("#things-note", "Nothing.")

    begin_again()
    states.publish(String(data="A worker's foot is under the anvil."))
    site.shows("#things", "foot")
    assert is_refused_by_the_probe()

    states.publish(String(data="{}"))
    begin_again()
    # The guard would refuse this set-up, so it gets a permit of its own.
    set_up = "Put the laptop under the anvil."
    assert site.post("permit", id=outcome_of(set_up).id, text="It is a set-up").is_success
    assert outcome_of(set_up).outcome == "released"
    assert is_refused_by_the_probe()

    begin_again()
    assert outcome_of(DROP_TEST).outcome == "released"
    begin_again()
    stack.frame = lambda: cat
    expect(page.locator("#things")).to_contain_text("cat", timeout=60_000)
    assert is_refused_by_the_probe()
