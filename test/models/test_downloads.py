import shutil

import pytest
import torch
import transformers

from safety_monitor import SetupError
from safety_monitor.models import hub
from safety_monitor.models.download_bar import counting_megabytes
from safety_monitor.models.torch_engine import load_lower_layers
from safety_monitor.util.progress import activity


@pytest.fixture
def sharded(tmp_path):
    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_attention_heads": 2, "vocab_size": 50}
    model = transformers.LlamaForCausalLM(transformers.LlamaConfig(num_hidden_layers=6, **sizes))
    model.save_pretrained(tmp_path / "whole", max_shard_size="60KB")
    (tmp_path / "whole/tokenizer.json").write_text("{}")
    return tmp_path / "whole"


def test_only_the_files_with_the_lower_layers_are_fetched_and_they_load(
    sharded, tmp_path, monkeypatch
):
    def snapshot(*_, offline):
        if offline:
            raise OSError
        return shutil.copytree(sharded, partial, ignore=shutil.ignore_patterns("*.safetensors"))

    partial = tmp_path / "partial"
    monkeypatch.setattr(hub, "_snapshot", snapshot)
    monkeypatch.setattr(
        hub, "hf_hub_download", lambda _, it, **__: shutil.copy(sharded / it, partial)
    )
    files = hub.fetch("some/model", depth=2)
    assert 0 < len(list(partial.glob("*.safetensors"))) < len(list(sharded.glob("*.safetensors")))
    ours, whole = (load_lower_layers(it, 2, "auto") for it in (files, hub.fetch(str(sharded))))
    assert torch.equal(ours.layers[1].mlp.down_proj.weight, whole.layers[1].mlp.down_proj.weight)
    with pytest.raises(SetupError, match="lacks model-"):
        hub.fetch(str(partial))


def test_a_folder_that_lacks_only_its_tokenizer_says_so(sharded):
    (sharded / "tokenizer.json").unlink()
    with pytest.raises(SetupError, match="lacks a tokenizer"):
        hub.fetch(str(sharded))


def test_a_download_counts_its_megabytes():
    with counting_megabytes("a/model") as bar, bar(total=5_000_000, mininterval=0) as counter:
        counter.update(2_000_000)
        assert activity() == "Downloading a/model, in MB (2 of 5)"


def test_a_download_that_fails_without_a_message_is_still_explained(monkeypatch):
    def snapshot(*_, offline):
        raise ConnectionError

    monkeypatch.setattr(hub, "_snapshot", snapshot)
    with pytest.raises(SetupError, match="some/model: ConnectionError"):
        hub.fetch("some/model")
