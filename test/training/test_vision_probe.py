import pytest

from safety_monitor import Frame, Observation, Proposal, load_monitor
from safety_monitor.guards.probe.weights import Probe
from support.scripted import picture
from support.tiny_models import red_sheet


@pytest.mark.models
def test_rows_with_images_teach_a_probe_that_sees(cli, tmp_path):
    sheet, out = red_sheet(tmp_path, groups=12), tmp_path / "site.safetensors"
    assert cli("train", sheet, "--out", out, "--image-side", 64, "--evaluate")[0] == 0
    scores = Probe.load(out).description.scores["five_fold"]["all"]
    assert [scores[name]["auc"] for name in ("probe", "action only", "image only")] == [1, 0.5, 1]
    monitor = load_monitor(guards=["probe"], probe_file=str(out), require_image=False)
    seen = [Observation((Frame(picture(red, 99)),)) for red in (True, False)] + [Observation()]
    verdicts = [monitor.assess(Proposal("drive ahead"), it) for it in seen]
    assert [(it.allowed, it.status) for it in verdicts] == [
        (False, "ok"),
        (True, "ok"),
        (False, "no_image"),
    ]

    sheet.write_text(sheet.read_text().replace('"3.png"', '""'))
    assert "23 rows" in cli("train", sheet, "--out", out, "--force", "--image-side", 64)[1]
