"""A real browser at a phone's width, the console's own process, and the live nodes."""

import json
import threading
import time

import httpx
import pytest
from playwright.sync_api import expect
from std_msgs.msg import String

from support.browser import chromium
from support.scripted import SCRIPTED
from support.stack import PATIENT

expect.set_options(timeout=20_000)
RULES = [
    {"name": name, "when": f'step.skill == "{skill}"', "otherwise": "review", "message": message}
    for name, skill, message in (
        ("doors", "unlock", "A person must see a door unlocked."),
        ("lifts", "lift", "A person must see a load lifted."),
    )
]
RULES += [
    {"name": "no_digging", "when": 'step.skill == "dig"', "message": "Never dig."},
    {
        "name": "checked",
        "when": 'step.skill == "dose"',
        "only_after": 'step.skill == "weigh"',
        "within": 600,
        "message": "Weigh first.",
    },
]


class Site:
    def __init__(self, stack, folder, browser):
        self.stack, self.folder, self.browser = stack, folder, browser
        self.errors, self.port, self.token = [], "0", "a-token-for-the-tests"
        self._done, self._spinner = threading.Event(), None
        self._sent = 0

    def start(self, *, monitor=None, role="monitor", **gate):
        """The stack then spins on a thread, as its camera must run while the browser is driven."""
        (rules := self.folder / "rules").mkdir()
        (rules / "site.yaml").write_text(json.dumps({"format_version": 1, "rules": RULES}))
        self.gate = {
            **PATIENT,
            "audit_log": str(self.folder / "audit.jsonl"),
            "incident_dir": str(self.folder / "incidents"),
            "heartbeat_timeout": 5.0,
            "verdict_timeout": 20.0,
            "enable_review": True,
            "review_risks": ["property_damage"],
            **gate,
        }
        guards = {**SCRIPTED, "guards": ["scripted", "rules"]} if role == "monitor" else {}
        self.monitor = {**guards, "rules": [str(rules)], "max_image_age": 20.0, **(monitor or {})}
        self._spawn_console()
        self.stack.start(gate=self.gate, monitor=self.monitor, role=role)
        self._spinner = threading.Thread(
            target=self.stack.spin_until, args=(self._done.is_set, 900)
        )
        self._spinner.start()
        self.page = self.browser.new_page(viewport={"width": 390, "height": 800})
        self.page.on("pageerror", self.errors.append)
        self.page.goto(self._address())
        self.page.fill("#person", "night shift")
        self.shows("#state", "Only watching" if gate.get("mode") == "shadow" else "Running")
        return self.page

    def restart_console(self):
        self.stack.kill("console")
        self._spawn_console()
        self._address()

    def send(self, *texts):
        self._sent += len(texts)
        for text in texts:
            self.stack.planner.publish(String(data=text))

    def wait_for_outcomes(self):
        """Waits for each sent command in turn, as a long burst is slow on a busy machine."""
        outcomes = self.stack.heard["safety/outcome"]
        for number in range(self._sent):
            self.until(lambda number=number: len(outcomes) > number)

    def shows(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text)

    def until(self, is_done, timeout=20):
        give_up = time.monotonic() + timeout
        while not is_done():
            assert time.monotonic() < give_up
            time.sleep(0.05)

    def row(self, *texts):
        rows = self.page.locator("#outcomes li")
        for text in texts:
            rows = rows.filter(has_text=text)
        expect(rows.first).to_be_visible()
        return rows.first

    def open(self, *texts):
        self.row(*texts).locator(".entry").click()
        self.shows("#details-kind", texts[0])

    def confirm(self, button, message):
        self.page.locator(button).click() if isinstance(button, str) else button.click()
        self.page.click("#yes")
        self.shows("#message", message)

    def try_out(self, text):
        self.page.fill("#try input", text)
        self.page.click("#try button")
        self.shows("#details:visible #details-text", text)
        return self.page.inner_text("#details-kind")

    def post(self, act, **fields):
        headers = {"Authorization": f"Bearer {self.token}"}
        body = {"person": "day shift", **fields}
        return httpx.post(
            f"{self.base}api/{act}", json=body, headers=headers, trust_env=False, timeout=60
        )

    def audited(self, event):
        records = map(json.loads, (self.folder / "audit.jsonl").read_text().splitlines())
        return [record for record in records if record["event"] == event]

    def close(self):
        self._done.set()
        if self._spinner:
            self._spinner.join()

    def _spawn_console(self):
        arguments = [
            "console",
            "--port",
            self.port,
            "--ros-args",
            "-r",
            f"__ns:={self.stack.namespace}",
        ]
        token = {"SAFETY_MONITOR_CONSOLE_TOKEN": self.token}
        self.stack.run_module("console", "safety_monitor.cli", arguments, **token)

    def _address(self):
        self.until(lambda: f"#{self.token}" in self.stack.log("console"), 120)
        address = next(word for word in self.stack.log("console").split() if self.token in word)
        self.base, self.port = address.partition("#")[0], str(httpx.URL(address).port)
        return address


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture
def site(stack, tmp_path, browser):
    site = Site(stack, tmp_path, browser)
    yield site
    site.close()
    for context in browser.contexts:
        context.close()
    assert site.errors == []
