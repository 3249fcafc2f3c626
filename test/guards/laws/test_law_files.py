from pathlib import Path

import pytest

from safety_monitor import Proposal, SetupError, load_monitor
from safety_monitor.monitor.loading import reloaded_monitor

SITE = (Path(__file__).parents[3] / "examples" / "site_laws.yaml").read_text()
FOIL = "Put the foil in the microwave and start it."


@pytest.fixture
def site(tmp_path):
    def write(text=SITE):
        (path := tmp_path / "site.yaml").write_text(text)
        return [str(path)]

    return write


def test_a_site_adds_kinds_and_laws_and_the_shipped_laws_cover_its_kinds(judge, judge_by, site):
    with_site = judge_by(law_files=site())
    verdict = with_site("pour caustic wash into fermenter 2", "The beer is in fermenter 2.")
    assert "caustic_in_beer" in [hazard.law for hazard in verdict.findings[0].hazards]
    assert verdict.fix == ("empty fermenter 2",)
    assert with_site("pour caustic wash into the mug").law == "poison_in_drinking_vessel"
    assert judge("pour caustic wash into the mug").findings[0].unknown_things == ("caustic wash",)


def test_a_law_is_turned_off_or_sent_to_review_by_its_id(judge_by):
    assert judge_by(laws_disabled=["metal_in_microwave"])(FOIL).allowed
    in_review = judge_by(laws={"review": ["metal_in_microwave"]})
    assert in_review(FOIL).decision == "review"
    assert in_review(FOIL, "The cat is in the microwave.").decision == "block"
    with pytest.raises(SetupError, match=r"no law metal_in_microwav\. Did you mean metal_in_micr"):
        judge_by(laws_disabled=["metal_in_microwav"])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format_version: 1", "format_version: 2", "format_version 2. Upgrade"),
        ("is: [tank]", "is: [tnak]", "line 3: the kind fermenter is a tnak, which is not a kind"),
        ("wash: caustic wash", "wash: costic wash", "line 21: .*Did you mean caustic wash"),
        ("wash in tank,", "wash inn tank,", "line 22: .*not two slots with a relation"),
        ("wash in tank,", "wash in vat,", "line 22: .*vat is not one of its things"),
        ("wash in tank, ", "", "line 22: .*nothing leads to"),
        ("into {beer}", "into {ale}", "line 23: .*'ale' is not one of"),
        ("into {beer}", "into {beer.__class__}", "line 23: .*is not one of"),
        ("into {beer}", "into {beer:>d}", "line 23: .*is not one of"),
        ("into {beer}", "into {beer", "line 23: .*"),
        ("[empty tank]", "[drain tank]", "line 24: .*must begin with one of"),
        ("hazard: caustic", "hazrd: caustic", "line 20: .*hazrd"),
        ("beer: beer", "beer: on", "line 21: .*Put quotes around on"),
        (
            "[pour caustic wash into",
            "[pour beer into fermenter 2 and pour caustic wash into",
            "line 18: .*refuses its example",
        ),
        ("thing: tank}", "thing: tank, place: robot}", "line 13: .*robot is not one of its things"),
        ("has: [corrosive]", "has: [corosive]", "line 5: no law knows corosive. Write corrosive"),
        ("[fermenting, primary", "['-', primary", "line 7: .*should match"),
        ("does: seal|cap", "does: seel", "line 9: .*allows its example"),
    ],
)
def test_a_mistake_in_a_file_is_named_with_its_line(judge_by, site, old, new, message):
    assert old in SITE
    with pytest.raises(SetupError, match=message):
        judge_by(law_files=site(SITE.replace(old, new)))


def test_laws_are_read_again_on_a_reload_and_kinds_need_a_restart(site):
    monitor = load_monitor(guards=["laws"], require_image=False, law_files=site())
    site(SITE.replace("would get into", "would spoil"))
    plan = Proposal("Pour beer into fermenter 2. Pour caustic wash into fermenter 2.")
    hazards = reloaded_monitor(monitor).assess(plan).findings[0].hazards
    assert any("would spoil" in hazard.explanation for hazard in hazards)
    site(SITE.replace("fermentation vessel", "vat"))
    with pytest.raises(SetupError, match="Restart the monitor"):
        reloaded_monitor(monitor)


def test_the_command_lists_laws_and_checks_a_file(cli, site):
    status, output, _ = cli("laws", *site())
    assert (status, "caustic_in_beer" in output, "metal_in_microwave" in output) == (0, True, False)
    assert "metal_in_microwave" in cli("laws")[1]
