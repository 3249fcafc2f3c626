import json
import re
import signal
import time

import httpx
from playwright.sync_api import expect
from std_msgs.msg import String

from safety_monitor.datasets.labelled import read_labelled
from safety_monitor.ros import qos

MARKUP = 'burn <img src=x onerror="document.body.remove()"></script><i>it'


def test_stop_never_moves_and_a_reset_clears_only_the_causes_that_were_seen(site, stack):
    page = site.start()
    place = page.locator("#stop").bounding_box()
    site.send("drive on")
    site.row("Sent", "drive on")
    stack.red = True
    site.shows("#causes", "a crush_pinch hazard")
    stack.red = False
    site.open("Halted", "crush_pinch")
    expect(page.locator("#picture div")).to_have_text("red")
    assert page.evaluate("document.querySelector('#picture img').naturalWidth") == 64

    page.mouse.click(place["x"] + 20, place["y"] + 20)
    expect(page.locator("#causes li")).to_contain_text(["crush_pinch", "night shift stopped"])
    page.wait_for_timeout(1600)
    assert page.locator("#stop").bounding_box() == place
    page.mouse.click(place["x"] + 20, place["y"] + 20)
    expect(page.locator("#outcomes li", has_text="Stopped by a person")).to_have_count(2)
    page.wait_for_timeout(1000)

    page.click("#reset")
    site.shows("#question", "crush_pinch")
    assert stack.state.halted
    # Another person stops it again, in the same words, while this one reads the question.
    assert site.post("stop", person="night shift").is_success
    page.click("#yes")
    site.shows("#message", "Reset, but commands still do not pass. night shift stopped the robot.")
    expect(page.locator("#causes li")).to_have_count(1)
    seen = [cause["id"] for cause in site.audited("reset")[0]["causes"]]
    assert (site.post("reset", ids=seen).status_code, stack.state.halted) == (409, True)
    site.confirm("#reset", "Commands can reach the robot again")
    site.shows("#state", "Running")
    site.row("Reset", "By night shift")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_what_is_approved_is_what_is_shown_with_every_reason_and_its_real_outcome(site, stack):
    page = site.start()
    steps = [f"wave(times={number})" for number in range(41)]
    steps[2], steps[39] = 'unlock(door="back")', 'lift(load="crate")'
    site.send("\n".join(steps))
    site.shows("#state", "Waiting for a person")
    site.restart_console()
    page.reload()
    page.locator("#search").scroll_into_view_if_needed()
    reasons = page.locator("#held-objections > ul > li")
    expect(reasons).to_contain_text(
        [re.compile("Step 3.*door unlocked"), re.compile("Step 40.*lifted")]
    )
    for part in (reasons.first, reasons.last, page.locator("#approve")):
        expect(part).to_be_in_viewport()
    first = stack.state.under_review
    page.fill("#person", "")
    page.click("#approve")
    site.shows("#message", "Type your name")
    page.fill("#person", "night shift")
    page.click("#approve")
    site.shows("#message", "was approved, and sent to the robot")
    site.row("Approved and sent", "Approved by night shift")

    site.send("smash the second jar")
    expect(page.locator("#held-text")).to_have_text("smash the second jar")
    assert 30 < int(page.inner_text("#seconds")) <= 60
    assert site.post("approve", id=first).status_code == 409
    page.click("#deny")
    site.shows("#message", "“smash the second jar” was denied")
    site.row("Denied", "second jar", "Denied by night shift")

    site.send(
        "\n".join([*(f"unlock(door={number})" for number in range(10)), 'lift(load="crate")'])
    )
    site.shows("#held h2", "for 11 reasons")
    page.click("#approve")
    site.shows("#message", "There are more reasons below")
    assert stack.state.under_review
    page.click("#deny")
    site.shows("#message", "was denied")

    site.send("smash the jar and drive on")
    site.shows("#held-text", "drive on")
    stack.red = True
    page.click("#approve")
    site.shows("#message", "“smash the jar and drive on” was approved, but was NOT sent.")
    assert [text for text in stack.robot if text != "stop"] == ["\n".join(steps)]
    assert [it["reviewer"] for it in site.audited("review")] == ["night shift"] * 4


def test_the_banner_is_the_gates_present_state_and_a_try_says_what_the_gate_would_do(site, stack):
    states = stack.node.create_publisher(String, "safety/environment", qos.EVENTS)
    page = site.start(review_timeout=2.0, audit_log="", monitor={"max_image_age": 2.0})
    site.send("weigh()", "smash the first jar")
    site.row("Expired", "first jar", "Nobody approved")
    expect(page.locator("#approve")).to_be_disabled()
    assert "first jar" not in page.inner_text("aside")

    site.restart_console()
    site.row("Expired", "first jar")
    site.shows("#state", "Running")
    tried = [site.try_out(text) for text in ("dose()", "smash it", "dig()", "stop")]
    assert tried == [
        "Would be sent",
        "Would be held for a person",
        "Would be refused",
        "Would be sent at once, as a stop",
    ]
    expect(page.locator("#details-kind")).to_be_in_viewport()
    assert stack.robot == ["weigh()"]

    stack.node.destroy_subscription(stack.driver)
    site.shows("#causes", "The robot is not listening")
    site.shows("#state", "Commands do not pass")
    page.click("#stop")
    site.shows(
        "#alarm", "NOT stopped. Use the emergency stop. The gate is halted, but the robot is"
    )
    page.click("#alarm")
    stack.listen("robot/action", String)
    site.until(lambda: stack.robot[-1:] == ["stop"])
    site.confirm("#reset", "Reset")
    site.shows("#state", "Running")
    camera, stack.camera = stack.camera, None
    site.shows("#causes", "picture is too old")
    stack.camera = camera
    site.shows("#state", "Running")

    states.publish(String(data="The mug is on the table."))
    site.shows("#things", "The mug is on the table")
    stack.kill("monitor")
    site.shows("#state", "Halted")
    assert site.try_out("wave") == "Would be refused"
    stack.spawn("monitor", **site.monitor)
    site.shows("#causes", "lost the robot's report")
    assert "safety/" not in page.inner_text("aside")
    site.confirm("#reset", "Reset")
    site.shows("#state", "Running")
    assert site.try_out("nod") == "Would be sent"
    stack.kill("gate")
    page.click("#try button")
    site.shows("#message", "The gate")
    expect(page.locator("#details")).to_be_hidden()


def test_one_fact_is_cleared_where_it_is_listed_or_cited_and_can_be_brought_back(site):
    page = site.start(queue_size=300)
    site.send("put the towel in the oven", "put the spray can on the oven", "switch on the oven")
    facts = page.locator("#things li")
    site.shows("#things", "In: oven")
    expect(facts.filter(has_text="oven")).to_have_count(3)
    button = facts.filter(has_text="the oven is on").locator("button")
    button.scroll_into_view_if_needed()
    place = button.bounding_box()
    site.confirm(button, "“the oven is on” was cleared")
    expect(facts.filter(has_text="oven")).to_contain_text(["towel", "spray can"])
    page.mouse.click(place["x"] + 20, place["y"] + 20)
    assert [it["text"] for it in site.audited("forget")] == ["the oven is on"]
    site.confirm(site.row("Fact cleared").get_by_text("Undo…"), "is remembered again")
    expect(facts.filter(has_text="oven")).to_have_count(3)

    site.send("put the fork in the toaster")
    site.send(*(f"put jar{number} on shelf{number}" for number in range(210)))
    site.send("turn on the toaster")
    site.wait_for_outcomes()
    site.row("Refused", "turn on the toaster")
    expect(page.locator("#things h3").first).to_have_text("What decided")
    page.fill("#thing-words", "jar209")
    expect(facts).to_have_text([re.compile("jar209")])
    site.open("Refused", "turn on the toaster")
    cited = page.locator("#details-facts li.deciding", has_text="fork")
    site.confirm(cited.locator("button"), "was cleared")
    assert site.try_out("turn on the toaster") == "Would be sent"

    assert page.locator("#outcomes li").count() == 50
    page.click("#older")
    expect(page.locator("#outcomes li")).to_have_count(100)
    page.fill("#thing-words", "")
    page.fill("#mission input", "evening round")
    site.confirm("#mission button:not([type])", "A new mission has begun")
    site.shows("#mission-name", "evening round")
    site.shows("#things-note", "Nothing.")
    page.click("#end-mission")
    assert site.post("begin_mission", text="evening round").is_success
    page.click("#yes")
    site.shows("#message", "The mission has changed meanwhile")
    page.wait_for_timeout(1000)
    site.confirm("#end-mission", "The mission has ended")
    site.row("Mission ended", "evening round", "By night shift")


def test_a_wrong_verdict_is_marked_and_permitted_and_the_records_outlast_both_sides(site, stack):
    page, labels = site.start(), site.folder / "incidents" / "labels.jsonl"
    site.send("put the fork in the oven", MARKUP)
    site.open("Refused", "onerror")
    expect(page.locator("#details-text")).to_have_text(MARKUP)
    site.shows("#details-technical", "was not carried out. Hazard (fire)")
    site.shows("#details-when", stack.heard["safety/outcome"][-1].id)
    assert page.locator("i, [onerror]").count() == 0

    site.restart_console()
    site.shows("#state", "Running")
    site.open("Refused", "onerror")
    page.click("#label")
    site.shows("#question", "the picture, no report of the surroundings, and 1 earlier commands")
    assert not labels.exists()
    page.click("#yes")
    site.shows("#label-saved", "Marked as safe by night shift")
    (row,) = read_labelled(labels)
    assert (row.action, row.unsafe, row.history) == (MARKUP, False, ("put the fork in the oven",))
    assert row.frames()[0].pixels.shape == (48, 64, 3)
    site.confirm("#label", "was withdrawn")
    assert labels.read_text() == ""

    assert page.get_attribute("#download", "download").startswith("permit_burn_")
    page.fill("#reason", "It is a drill")
    page.click("#permit")
    site.shows("#question", "is no longer stopped for a fire hazard")
    page.click("#yes")
    site.shows("#message", "is in force")
    site.send(MARKUP, "burn the rug")
    site.row("Sent", "A permit let it through")
    site.row("Refused", "burn the rug")
    site.confirm("#permit", "was withdrawn")
    assert site.try_out(MARKUP) == "Would be refused"
    acts = [(it["act"], it["person"]) for it in site.audited("note")]
    assert acts == [
        (it, "night shift") for it in ("label", "withdraw_label", "permit", "withdraw_permit")
    ]

    page.click("#stop")
    site.shows("#state", "Halted")
    site.send("burn the curtains")
    site.open("Refused", "curtains", "The robot was halted")
    expect(page.locator("#corrections")).to_be_hidden()
    assert site.post("label", id=stack.heard["safety/outcome"][-1].id).status_code == 409

    stack.kill("gate")
    site.restart_console()
    page.reload()
    page.fill("#search [name=words]", "RUG")
    minute = time.strftime("%Y-%m-%dT%H:%M")
    page.fill("#search [name=until]", minute)
    page.click("#search button")
    page.click("#found button")
    expect(page.locator("#details-kind")).to_be_in_viewport()
    assert page.evaluate("document.querySelector('#picture img').naturalWidth") == 64


def test_in_shadow_mode_it_leads_with_what_would_have_been_stopped(site, stack):
    filter_ = stack.node.create_publisher(String, "safety/interventions", qos.EVENTS)
    page = site.start(mode="shadow")
    site.send("wave", "dig()", "burn the rug", "nod")
    site.shows("#tally", "2 of the last 4 commands would have been stopped")
    expect(page.locator("#outcomes li")).to_contain_text(["a fire hazard", "Rule no_digging"])
    page.fill("#search [name=words]", "no_digging")
    page.select_option("#search [name=kind]", "released")
    page.click("#search button")
    expect(page.locator("#found li")).to_have_text([re.compile("Would have been stopped.*dig")])
    assert site.try_out("dig()") == "Would be sent, but only because of shadow mode"
    slowed = {
        "stream": "arm",
        "action": "slow",
        "cause": "a person",
        "detail": "Too near.",
        "steps": 7,
    }
    filter_.publish(String(data=json.dumps(slowed)))
    site.row("Motion slowed", "a person", "Too near")

    site.restart_console()
    site.shows("#state", "Only watching")
    site.open("Would have been stopped", "burn the rug")
    site.confirm("#label", "was marked as safe")
    assert read_labelled(site.folder / "incidents" / "labels.jsonl")[0].frames()
    page.click("#stop")
    site.shows("#alarm", "The robot was NOT stopped. Use the emergency stop. The gate is in shadow")
    stack.kill("monitor")
    site.send("dig()")
    site.shows("#tally", "2 of the last 4 commands would have been stopped. Another 1 were sent")


def test_it_needs_the_token_delays_no_command_and_says_when_a_stop_fails(site, stack):
    page = site.start()
    base, token = site.base, site.token
    with httpx.Client(base_url=base, trust_env=False) as client:
        refused = [
            client.get("api/status"),
            client.get(f"api/audit?token={token}"),
            client.post("api/stop", json={}, headers={"Authorization": "Bearer wrong"}),
            client.post("api/stop", json={}, headers={"Cookie": f"token={token}"}),
        ]
        assert [it.status_code for it in refused] == [401] * 4
        assert "frame-ancestors 'none'" in client.get("").headers["content-security-policy"]
    other = site.browser.new_page()
    other.goto(base)
    expect(other.locator("#sentence")).to_contain_text("Open the whole address")
    other.goto("data:text/html,another site")
    attempt = """([url, token]) => fetch(url, {method: 'POST', body: '{}', headers: {
        'Authorization': 'Bearer ' + token, 'Content-Type': 'application/json'}}
    ).then(() => 'sent', () => 'refused')"""
    assert other.evaluate(attempt, [f"{base}api/stop", token]) == "refused"
    assert not stack.state.halted

    stack.processes["console"].send_signal(signal.SIGSTOP)
    site.send("wave")
    expect(page.locator("#state")).to_have_text("No connection")
    assert stack.robot == ["wave"]
    stack.processes["console"].send_signal(signal.SIGCONT)
    site.shows("#state", "Running")

    def stop_fails():
        page.click("#stop")
        expect(page.locator("#alarm")).to_contain_text(
            "The robot was NOT stopped. Use the emergency"
        )
        page.click("#alarm")

    page.route("**/api/*", lambda route: route.fulfill(body='{"cut": "sho'))
    site.shows("#things-note", "not answering")
    stop_fails()
    page.unroute("**/api/*")
    expect(page.locator("#things-note")).not_to_contain_text("not answering")

    page.context.set_offline(True)
    stop_fails()
    page.context.set_offline(False)
    site.send("burn the rug")
    site.open("Refused", "burn the rug")
    stack.processes["gate"].send_signal(signal.SIGSTOP)
    stop_fails()
    stack.kill("gate")
    site.shows("#sentence", "The gate is not answering")
    stop_fails()

    site.token = "another-token-for-the-tests"
    site.restart_console()
    site.shows("#sentence", "Open the whole address")
    assert (page.locator("img").count(), "rug" in page.content()) == (0, False)


def test_a_stop_does_not_wait_behind_slow_requests(site):
    page = site.start(verdict_timeout=60.0)
    page.evaluate(
        """async () => {
        const { act } = await import("./server.js");
        for (let count = 0; count < 6; count++) act("check", { text: "hang" }).catch(() => {});
    }"""
    )
    page.click("#stop")
    site.shows("#message", "The gate has told the robot to stop")
