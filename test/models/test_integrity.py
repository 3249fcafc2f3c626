import hashlib

import pytest
import torch

from safety_monitor import SetupError
from safety_monitor.models import device
from safety_monitor.models.cache import built_once
from safety_monitor.models.hub import ModelFiles

WHOLE = bytes(range(1, 251)) * 10_000
HALF_ZEROS = WHOLE[: len(WHOLE) // 2].ljust(len(WHOLE), b"\0")


def test_a_cache_that_a_copy_left_half_zeros_is_built_again(tmp_path, monkeypatch):
    def weights():
        return built_once("int8", "key", lambda it: (it / "w.bin").write_bytes(WHOLE)) / "w.bin"

    monkeypatch.setenv("SAFETY_MONITOR_CACHE", str(tmp_path))
    weights().write_bytes(HALF_ZEROS)
    assert weights().read_bytes() == WHOLE


@pytest.mark.parametrize("name", [hashlib.sha256(WHOLE).hexdigest(), "copied"])
def test_damaged_downloads_are_refused(tmp_path, name):
    (tmp_path / "model.safetensors").symlink_to(blob := tmp_path / name)
    files = ModelFiles("a/model", "1", tmp_path)
    blob.write_bytes(WHOLE)
    assert files.checked() == tmp_path
    blob.write_bytes(HALF_ZEROS)
    with pytest.raises(SetupError, match="damaged"):
        files.checked()


@pytest.mark.skipif(torch.cuda.is_available(), reason="this GPU works")
def test_a_gpu_that_is_visible_and_unusable_is_left_for_the_cpu(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(device, "gpu_problem", device.gpu_problem.__wrapped__)
    assert device.choose_device("auto", 0).type == "cpu"
    with pytest.raises(SetupError, match="fails a trial pass"):
        device.choose_device("cuda", 0)
