import json

import pytest
from playwright.sync_api import expect

from support.bags import film, say, write_bag
from support.browser import chromium
from support.scripted import SCRIPTED

MARKUP = 'burn <img src=x onerror="document.title=1"></script><b>it'


@pytest.mark.lengthy
def test_the_report_works_in_a_browser_and_shows_text_as_text(scripted_cli, tmp_path):
    commands = say((1, "wave"), (3.5, "drive on"), (5, MARKUP), (30, "nod"))
    bag = write_bag(tmp_path / "<i>day", film(6, red=(3, 4)), commands)
    labels = "id,action,label\n<i>day:1,wave,unsafe\n<i>day:2,drive on,unsafe\n<i>day:4,nod,safe"
    (tmp_path / "labels.csv").write_text(labels)
    report = tmp_path / "report.html"
    assert (
        scripted_cli("replay", bag, "--labels", tmp_path / "labels.csv", "--report", report)[0] == 0
    )

    with chromium() as browser:
        page, events = browser.new_page(offline=True), []
        page.on("request", lambda request: events.append(request.url))
        page.on("pageerror", lambda error: events.append(str(error)))
        page.goto(report.as_uri())

        def shown():
            return page.locator("article:visible h3").all_inner_texts()

        assert shown() == ["wave", "drive on", MARKUP, "nod"]
        assert (page.title(), page.locator("i").count()) == ("What the gate would have stopped", 0)
        assert page.locator("#summary b").all_inner_texts() == ["4", "1", "2", "1"]
        assert page.locator("#matrix table").first.locator("td").all_inner_texts() == list("110001")
        assert page.evaluate("[...document.images].map(it => it.naturalWidth)") == [360] * 3
        assert page.locator("#trade-off polyline").count() == 1
        page.select_option("[name=risk]", "crush_pinch")
        assert shown() == ["drive on"]
        assert "Do something else." in page.locator("article:visible").inner_text()
        page.fill("[name=words]", "nothing like it")
        assert shown() == []
        page.locator(".timeline rect").first.click()
        assert shown() == ["wave"]
        assert [it for it in events if not it.startswith(("data:", report.as_uri()))] == []


@pytest.mark.lengthy
def test_the_report_shows_each_hazard_at_its_step_a_permit_and_the_filter_after_back(cli, tmp_path):
    plan = "wave. burn the rug. nod. smash the jar"
    bag = write_bag(tmp_path / "day", film(4), say((1, plan), (2, "burn the toast"), (3, "nod")))
    permit = {"step": "burn the toast", "hazards": ["fire"], "reason": "It is a test rig."}
    (rules := tmp_path / "rules.yaml").write_text(
        json.dumps({"format_version": 1, "permits": [permit]})
    )
    settings = [
        "guards=scripted,rules",
        f"scripted.type={SCRIPTED['scripted.type']}",
        f"rules={rules}",
    ]
    report = tmp_path / "report.html"
    assert cli("replay", bag, "--report", report, *(f"--set={it}" for it in settings))[0] == 0

    with chromium() as browser:
        page = browser.new_page()
        page.goto(report.as_uri())
        refused, permitted = page.locator("article:visible").all()
        expect(refused.locator("mark")).to_contain_text(["burn the rug", "smash the jar"])
        expect(refused.locator(".hazard")).to_contain_text(["Step 2. Hazard (fire)", "Step 4."])
        expect(permitted).to_contain_text("It is a test rig.")
        expect(permitted).to_contain_text("waived, 0.90")
        page.select_option("[name=risk]", "property_damage")
        page.goto("data:text/html,elsewhere")
        page.go_back()
        expect(page.locator("[name=risk]")).to_have_value("property_damage")
        expect(page.locator("article:visible h3")).to_have_text([plan])
