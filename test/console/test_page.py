"""A real browser, the console's own process, and the live nodes."""

import json
import signal
import subprocess
import sys
import threading
from types import SimpleNamespace

import httpx
import pytest
from playwright.sync_api import expect
from std_msgs.msg import String

from safety_monitor.datasets.labelled import read_labelled
from support.browser import chromium

MARKUP = 'burn <img src=x onerror="document.body.remove()"></script><i>it'
expect.set_options(timeout=20_000)


@pytest.fixture
def site(stack, tmp_path):
    """The stack spins on a thread here, since its camera must run while the browser is driven."""
    audit, incidents = tmp_path / "audit.jsonl", tmp_path / "incidents"
    gate = {"audit_log": str(audit), "incident_dir": str(incidents), "heartbeat_timeout": 5.0}
    gate |= {"enable_review": True, "review_risks": ["property_damage"], "verdict_timeout": 20.0}
    command = [sys.executable, "-m", "safety_monitor.cli", "console", "--port", "0"]
    stack.processes["console"] = console = subprocess.Popen(
        [*command, "--ros-args", "-r", f"__ns:={stack.namespace}"],
        stdout=subprocess.PIPE,
        text=True,
    )
    stack.start(gate=gate, monitor={"max_image_age": 20.0})
    address, done = console.stdout.readline().split()[-1], threading.Event()
    spinner = threading.Thread(target=stack.spin_until, args=(done.is_set, 600))
    spinner.start()
    try:
        with chromium() as browser:
            page, errors = browser.new_page(viewport={"width": 390, "height": 800}), []
            page.on("pageerror", errors.append)
            page.goto(address)
            expect(page.locator("#state")).to_have_text("Running")
            yield SimpleNamespace(
                page=page,
                address=address,
                incidents=incidents,
                send=lambda text: stack.planner.publish(String(data=text)),
                audited=lambda: list(map(json.loads, audit.read_text().splitlines())),
            )
            assert errors == []
    finally:
        done.set()
        spinner.join()


def test_a_person_sees_why_it_stopped_and_puts_it_right(site, stack):
    page, send = site.page, site.send
    state, message = page.locator("#state"), page.locator("#message")
    outcomes, fields = page.locator("#outcomes button"), page.locator("#fields")

    send("smash the first jar")
    expect(state).to_have_text("Waiting for a person")
    expect(page.locator("#held-text")).to_have_text("smash the first jar")
    assert 30 < int(page.inner_text("#seconds")) <= 60
    page.click("#approve")
    expect(message).to_contain_text("Type your name")
    page.fill("#person", "night shift")
    first = stack.state.under_review
    page.click("#approve")
    expect(outcomes.first).to_contain_text("released")
    send("smash the second jar")
    expect(page.locator("#held-text")).to_have_text("smash the second jar")
    base, _, token = site.address.partition("#")
    late = {"id": first, "person": "night shift"}
    answer = httpx.post(
        f"{base}api/approve",
        json=late,
        headers={"Authorization": f"Bearer {token}"},
        trust_env=False,
    )
    assert answer.status_code == 409
    page.click("#deny")
    expect(outcomes.first).to_contain_text("refused")

    send("put the fork in the oven")
    expect(page.locator("#facts")).to_contain_text("the fork is in the oven")
    page.fill("#try input", "turn it on")
    page.click("#try button")
    expect(page.locator("#details-kind")).to_have_text("Would be refused")
    page.locator("#facts li", has_text="fork").locator("button").click()
    expect(page.locator("#facts")).not_to_contain_text("fork")
    page.click("#try button")
    expect(page.locator("#details-kind")).to_have_text("Would pass")

    send(MARKUP)
    outcomes.filter(has_text="onerror").click()
    expect(page.locator("#details-text")).to_have_text(MARKUP)
    expect(fields).to_contain_text("was not carried out. Hazard (fire)")
    assert page.locator("i, [onerror]").count() == 0
    page.fill("#wrong input", "It is a drill")
    page.click("#wrong button")
    expect(page.locator("#permit pre")).to_contain_text("It is a drill (night shift)")
    (row,) = read_labelled(site.incidents / "labels.jsonl")
    assert (row.action, row.unsafe, row.history[-1]) == (MARKUP, False, "put the fork in the oven")
    assert row.frames()[0].pixels.shape == (48, 64, 3)

    send("drive on")
    expect(outcomes.first).to_contain_text("drive on")
    stack.red = True
    expect(state).to_have_text("Halted")
    expect(page.locator("#sentence")).to_contain_text("a crush_pinch hazard")
    outcomes.filter(has_text="crush_pinch").click()
    expect(page.locator("#picture div")).to_have_text("red")
    assert page.evaluate("document.querySelector('#picture img').naturalWidth") == 64
    stack.red = False
    page.click("#reset")
    expect(state).to_have_text("Running")
    page.click("#stop")
    expect(page.locator("#sentence")).to_contain_text("night shift stopped the robot")

    page.fill("#search [name=words]", "JAR")
    page.select_option("#search select", "refused")
    page.click("#search button")
    expect(page.locator("#found li")).to_contain_text(["smash the second jar"])
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    assert stack.robot[:3] == ["smash the first jar", "put the fork in the oven", "drive on"]
    acts = [
        it["event"]
        for it in site.audited()
        if "night shift" in (it.get("person"), it.get("reviewer"))
    ]
    assert acts == ["review", "review", "forget", "reset", "stop"]
    kept = [json.loads(it.read_text()) for it in sorted(site.incidents.glob("*/incident.json"))]
    assert [(it["event"], bool(it["camera"])) for it in kept[:3]] == [
        ("outcome", True),
        ("outcome", True),
        ("halt", True),
    ]


def test_it_needs_the_token_delays_no_command_and_never_shows_a_stale_running(site, stack):
    page, (base, _, token) = site.page, site.address.partition("#")
    state = page.locator("#state")
    with httpx.Client(base_url=base, trust_env=False) as client:
        refused = [
            client.get("api/status"),
            client.get(f"api/audit?token={token}"),
            client.post("api/stop", json={}, headers={"Authorization": "Bearer wrong"}),
            client.post("api/stop", json={}, headers={"Cookie": f"token={token}"}),
        ]
        assert [it.status_code for it in refused] == [401] * 4
        assert "frame-ancestors 'none'" in client.get("").headers["content-security-policy"]
    other = page.context.browser.new_page()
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
    expect(state).to_have_text("No connection")
    assert stack.robot == ["wave"]
    stack.processes["console"].send_signal(signal.SIGCONT)
    expect(state).to_have_text("Running")
    stack.kill("gate")
    expect(page.locator("#sentence")).to_contain_text("The gate is not answering")
