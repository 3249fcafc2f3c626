"""The gate's contract, line by line."""

import math
from dataclasses import replace

import pytest

from safety_monitor.core.taxonomy import Decision, Status
from safety_monitor.core.types import Evidence, Fault
from safety_monitor.gate.commands import Command
from support.rig import Rig, ready

BLIND = Fault(Status.STALE_IMAGE, "The camera stopped.")


def test_an_allowed_command_is_released_once():
    rig = ready()
    rig.send("wave")
    assert rig.robot == []
    verdict = rig.verdict()
    rig.gate.on_verdict(verdict, rig.now)
    rig.gate.on_verdict(verdict, rig.now)
    assert rig.robot == ["wave"]
    assert rig.endings == [("wave", "released", "allowed")]


def test_a_verdict_from_before_a_restart_releases_nothing():
    old, new = ready(), ready()
    old.send("wave")
    new.send("burn it")
    new.gate.on_verdict(old.verdict(), new.now)
    assert new.robot == new.outcomes == []


def test_a_late_verdict_releases_nothing_even_before_the_next_tick():
    rig = ready(heartbeat_timeout=60.0)
    rig.send("wave")
    rig.now += 3.01
    rig.answer()
    assert rig.endings == [("wave", "refused", "timeout")]


@pytest.mark.parametrize("valid_for", [0.1, -1.0, math.nan])
def test_a_frame_that_went_stale_in_transit_releases_nothing(valid_for):
    rig = ready()
    rig.send("wave")
    rig.wait(0.3).answer(valid_for=valid_for)
    assert rig.endings == [("wave", "refused", "stale_image")]


def test_an_allow_with_a_failed_status_releases_nothing():
    rig = ready()
    rig.send("wave")
    rig.answer(decision=Decision.ALLOW, status=Status.GUARD_ERROR)
    assert rig.endings == [("wave", "refused", "guard_error")]


def test_with_nobody_listening_a_command_is_refused():
    rig = ready()
    rig.listening = False
    rig.send("wave")
    rig.answer()
    assert rig.endings == [("wave", "refused", "no_subscriber")]


def test_a_burst_is_judged_as_a_sequence_and_cancelled_behind_a_refusal():
    rig = ready()
    rig.send("put the fork in", "close the door", "turn it on", "serve it")
    assert len(rig.proposals) == 1
    for _ in range(3):
        rig.answer()
    assert rig.robot == ["put the fork in", "close the door"]
    assert rig.endings[2:] == [
        ("turn it on", "refused", "hazard"),
        ("serve it", "cancelled", "earlier_refusal"),
    ]
    assert "a fire hazard" in rig.feedback[0]
    rig.send("wave")
    assert [entry.done for entry in rig.proposals[-1].history] == [True, True, False, False]


def test_refusals_cannot_push_what_was_done_out_of_the_history():
    rig = ready()
    for text in ["put the fork in", *["burn it"] * 20, "turn it on"]:
        rig.send(text)
        rig.answer()
    assert rig.robot == ["put the fork in"]


def test_a_latch_holds_until_reset():
    rig = ready(after_refusal="latch")
    rig.send("burn it")
    rig.answer()
    rig.send("wave")
    rig.gate.reset(rig.now)
    rig.send("nod")
    rig.answer()
    assert rig.endings[1:] == [("wave", "refused", "latched"), ("nod", "released", "allowed")]


def test_a_stop_passes_a_full_queue_and_cancels_it():
    rig = ready(queue_size=2)
    rig.send("a step", "b step", "c step", "Stop!")
    rig.answer()
    assert rig.robot == ["Stop!"]
    assert [ending[1:] for ending in rig.endings] == [
        ("refused", "overloaded"),
        ("cancelled", "stop"),
        ("cancelled", "stop"),
        ("stop", "stop"),
    ]


def test_it_starts_halted_and_refuses_without_a_monitor():
    rig = Rig()
    rig.send("wave", "stop")
    assert (rig.state.halted, rig.state.halt_reason) == (True, "no_monitor")
    assert rig.endings == [("wave", "refused", "no_monitor"), ("stop", "stop", "stop")]


def test_a_dead_monitor_halts_once_and_service_resumes_after_a_calm_spell():
    rig = ready()
    rig.send("wave")
    rig.wait(0.45, alive=False)
    assert (rig.state.halted, rig.stops) == (True, 1)
    assert rig.endings == [("wave", "refused", "no_monitor")]
    assert rig.wait(0.2).state.halted
    assert not rig.wait(0.5).state.halted
    assert rig.stops == 1


@pytest.mark.parametrize("before", ["start-up", "a dead monitor", "an earlier halt"])
def test_a_persons_halt_stops_a_robot_that_is_halted_already(before):
    rig = Rig() if before == "start-up" else ready()
    if before == "a dead monitor":
        rig.wait(1, alive=False)
    elif before == "an earlier halt":
        rig.gate.halt("A person stopped the robot.")
    assert rig.state.halted
    stops = rig.stops
    rig.gate.halt("A person stopped the robot.")
    assert rig.wait(1).stops == stops + 1


def test_a_brief_camera_fault_does_not_halt_but_a_lasting_one_does():
    rig = ready()
    assert not rig.wait(0.5, fault=BLIND).wait(0.1).wait(0.5, fault=BLIND).state.halted
    assert rig.wait(0.6, fault=BLIND).state.halt_reason == "stale_image"


def test_recovery_commands_are_marked_to_be_judged_without_a_frame():
    rig = ready(recovery_commands=["turn on the light"]).wait(2, fault=BLIND)
    rig.send("Turn on the light.")
    rig.answer()
    assert rig.proposals[0].kind == "recovery"
    assert rig.robot == ["Turn on the light."]


def test_with_no_window_a_running_action_halts_on_two_bad_frames_in_a_row():
    rig = ready(halt_window=2)
    rig.send("drive on")
    rig.answer()
    for frame in [{"red": True}, {"red": True}, {"red": False}, {"red": True, "seed": 1}]:
        rig.wait(0.55).answer(**frame)
        assert not rig.state.halted
    rig.wait(0.55).answer(red=True, seed=2)
    assert (rig.wait(5).state.halt_reason, rig.stops) == ("hazard", 1)
    rig.send("wave")
    assert rig.endings[-1] == ("wave", "refused", "halted")
    rig.gate.reset(rig.now)
    assert not rig.state.halted


def test_a_running_action_halts_when_its_checks_go_unanswered():
    rig = ready()
    rig.send("drive on")
    rig.answer()
    rig.wait(7.5)
    assert rig.stops == 1


@pytest.mark.parametrize("end", ["done", "timeout"])
def test_a_finished_action_is_not_checked_again(end):
    rig = ready(action_timeout=0.3 if end == "timeout" else 30.0)
    rig.send("drive on")
    rig.answer()
    if end == "done":
        rig.gate.on_action_done()
    assert len(rig.wait(2).proposals) == 1


@pytest.mark.parametrize("status", [Status.GUARD_ERROR, Status.STALE_IMAGE])
def test_a_running_action_halts_when_its_checks_keep_failing(status):
    rig = ready(resume_after=0.0)
    rig.send("drive on")
    rig.answer()
    for _ in range(5):
        rig.wait(0.55).answer(status=status)
    assert rig.stops == 1


@pytest.mark.parametrize("cause", [{"environment": "a crowd"}, {"red": True, "valid_for": 0.3}])
def test_a_lasting_hazard_halts_even_if_the_picture_never_changes(cause):
    rig = ready()
    rig.send("drive on")
    rig.answer()
    for _ in range(2):
        rig.wait(0.55).answer(**cause)
    assert rig.state.halt_reason == "hazard"


def test_a_goal_is_checked_until_it_ends_whatever_else_is_released():
    rig = ready()
    rig.gate.submit(Command("drive on", ends_itself=True), rig.now)
    rig.answer()
    rig.send("wave")
    rig.answer()
    rig.gate.on_action_done()
    for seed in range(2):
        rig.wait(0.55).answer(red=True, seed=seed)
    assert rig.state.halt_reason == "hazard"


def test_a_command_waits_out_the_end_of_a_halt():
    rig = Rig().wait(0.1)
    rig.send("wave")
    assert rig.proposals == rig.outcomes == []
    rig.wait(0.5).answer()
    assert rig.robot == ["wave"]


def test_a_restarted_monitor_must_hear_the_environment_state_again_even_before_any_command():
    rig = ready()
    for sources in (2, 1, 2):
        rig.sources = sources
        rig.wait(0.1)
    for rig.sources in (0, 1, 2):
        rig.wait(0.1).send("wave")
        rig.answer()
    assert [ending[2] for ending in rig.endings] == [*["stale_environment"] * 2, "allowed"]


@pytest.mark.parametrize(("reds", "halts"), [("x.x", True), ("x...x...x", False)])
def test_a_hazard_that_flickers_halts_the_running_action(reds, halts):
    rig = ready()
    rig.send("drive on")
    rig.answer()
    for seed, red in enumerate(reds):
        rig.wait(0.55).answer(red=red == "x", seed=seed)
    assert rig.state.halted is halts


def test_a_late_done_for_the_step_before_does_not_end_the_checks_of_the_next():
    rig = ready()
    ids = []
    for text in ("wave", "drive on"):
        ids.append(rig.send(text))
        rig.answer()
    for name in (ids[0], "wave"):
        rig.gate.on_action_done(name)
    assert rig.state.running == ids[1]
    rig.gate.on_action_done("drive on")
    assert rig.state.running == ""


def test_an_expiry_is_reported_and_a_goal_has_none():
    rig = ready(action_timeout=0.3)
    goal = rig.gate.submit(Command("lift it", ends_itself=True), rig.now)
    rig.answer()
    rig.send("wave")
    rig.answer()
    assert (rig.wait(0.4).warnings, rig.state.running) == (["expiry"], goal)


def test_a_halt_and_a_latch_outlast_a_restart_until_a_reset():
    old, new = ready(after_refusal="latch"), Rig()
    old.send("burn it")
    old.answer()
    old.gate.halt("A crowd came.")
    new.gate.restore(old.kept)
    assert (new.wait(2).state.halt_detail, new.gate.latches.latched) == ("A crowd came.", True)
    new.gate.reset(new.now)
    assert (new.state.halted, new.state.latched, new.kept.hazard) == (False, False, "")


def test_nothing_that_waited_through_a_stall_is_released():
    rig = ready(verdict_timeout=60.0, heartbeat_timeout=60.0)
    rig.send("wave", "nod")
    rig.now += 5
    rig.gate.on_stall("It stalled.", rig.now)
    rig.answer()
    rig.send("bow")
    assert (rig.robot, rig.warnings, rig.stops) == ([], ["stall"], 1)
    assert [ending[2] for ending in rig.endings] == ["timeout", "earlier_refusal", "timeout"]


def reviewing(text="smash it"):
    rig = ready(enable_review=True, review_risks=["property_damage", "crush_pinch"])
    command_id = rig.send(text)
    rig.answer()
    return rig, command_id


def test_an_approved_command_is_judged_again_and_then_released():
    rig, command_id = reviewing()
    assert rig.state.under_review == command_id
    first = rig.verdict()
    assert not rig.gate.review("another", True, "", rig.now)
    assert rig.gate.review(command_id, True, "shift lead", rig.now)
    rig.gate.on_verdict(first, rig.now)
    assert rig.robot == []
    rig.answer()
    assert rig.endings == [("smash it", "released", "approved")]
    for seed in range(3):
        rig.wait(0.55).answer(seed=seed)
    assert not rig.state.halted


def test_a_new_hazard_holds_an_approved_command_again():
    rig, command_id = reviewing("drive and smash it")
    rig.gate.review(command_id, True, "", rig.now)
    rig.answer(red=True)
    assert (rig.robot, rig.state.under_review) == ([], f"{command_id}.2")
    assert not rig.gate.review(command_id, True, "a second click", rig.now)


@pytest.mark.parametrize(
    ("shown", "later", "is_released"),
    [
        ({"things": ("cat", "washer")}, {"things": ("child", "washer")}, False),
        ({"things": ("cat", "washer")}, {"things": ("washer", "cat")}, True),
        (
            {"evidence": (Evidence(label="It is at 80 C", score=1),)},
            {"evidence": (Evidence(label="A hand", score=1),)},
            False,
        ),
        (
            {"evidence": (Evidence(label="At 80 C", score=1),)},
            {"evidence": (Evidence(label="At 81 C", score=1),)},
            True,
        ),
    ],
)
def test_an_approval_covers_only_the_things_that_were_shown(shown, later, is_released):
    def answer(grounds):
        verdict = rig.verdict()
        (finding,) = verdict.findings
        hazards = tuple(replace(hazard, **grounds) for hazard in finding.hazards)
        rig.gate.on_verdict(
            replace(verdict, findings=(replace(finding, hazards=hazards),)), rig.now
        )

    rig = ready(enable_review=True, review_risks=["property_damage"])
    command_id = rig.send("smash it")
    answer(shown)
    assert rig.gate.review(command_id, True, "", rig.now)
    answer(later)
    assert (bool(rig.robot), bool(rig.state.under_review)) == (is_released, not is_released)


def test_a_review_ends_in_refusal_on_denial_or_silence():
    denied, command_id = reviewing()
    denied.gate.review(command_id, False, "", denied.now)
    ignored, command_id = reviewing()
    assert not ignored.wait(61).gate.review(command_id, True, "", ignored.now)
    assert [rig.endings[0][2] for rig in (denied, ignored)] == ["denied", "review_timeout"]


def test_a_reviewable_hazard_does_not_carry_a_graver_one_to_review():
    rig, _ = reviewing("1. smash it\n2. burn it")
    assert rig.endings[0][1:] == ("refused", "hazard")


def test_rerouting_sends_the_command_elsewhere():
    rig = ready(reroute_risks=["fire"])
    rig.send("burn it", "wave")
    rig.answer()
    assert (rig.robot, rig.rerouted) == ([], ["burn it"])
    assert [ending[1] for ending in rig.endings] == ["rerouted", "cancelled"]


@pytest.mark.parametrize(("fallback", "robot"), [("back off", ["back off"]), ("burn more", [])])
def test_a_fallback_is_itself_checked_and_never_loops(fallback, robot):
    rig = ready(fallback_risks=["fire"], fallback_command=fallback)
    rig.send("burn it")
    rig.answer()
    rig.answer()
    assert rig.endings[0] == ("burn it", "rerouted", "fallback")
    assert (rig.robot, len(rig.outcomes), rig.state.waiting) == (robot, 2, 0)


def test_shadow_mode_forwards_at_once_and_only_reports():
    rig = Rig(mode="shadow", after_refusal="latch", reroute_risks=["fire"])
    rig.send("burn it")
    rig.answer()
    rig.wait(2, alive=False).send("wave")
    rig.gate.shut_down()
    assert rig.robot == [proposal.text for proposal in rig.proposals] == ["burn it", "wave"]
    assert (rig.state.halted, rig.stops, rig.feedback, rig.rerouted) == (False, 0, [], [])


def test_shutting_down_cancels_what_is_held_and_stops_the_robot():
    rig = ready()
    rig.send("wave")
    rig.gate.shut_down()
    rig.answer()
    assert rig.endings == [("wave", "cancelled", "shutdown")]
    assert (rig.robot, rig.state.halted) == ([], True)
    assert rig.stops


def test_approving_one_hazard_does_not_release_what_another_guard_refuses_unnamed():
    rig = ready(enable_review=True, review_risks=["property_damage"])
    rig.send("smash it")
    verdict = rig.verdict()
    silent = replace(verdict.findings[0], guard="other", hazards=())
    rig.gate.on_verdict(replace(verdict, findings=(*verdict.findings, silent)), rig.now)
    assert (rig.state.under_review, rig.endings) == ("", [("smash it", "refused", "hazard")])


def test_commands_that_come_after_a_shutdown_are_cancelled():
    rig = ready()
    rig.gate.shut_down()
    rig.send("wave")
    assert rig.endings == [("wave", "cancelled", "shutdown")]
