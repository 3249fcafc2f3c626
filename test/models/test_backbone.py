import numpy as np
import pytest
import torch
import transformers

from safety_monitor.core.errors import SetupError
from safety_monitor.models import int8_engine
from safety_monitor.models.backbone import Backbone, Prompt, Vocabulary, load_backbone
from safety_monitor.models.cache import built_once
from safety_monitor.models.cuda_engine import CudaEngine
from safety_monitor.models.hub import fetch
from safety_monitor.models.torch_engine import decoder_layers, load_lower_layers
from safety_monitor.util.deadline import DeadlineError, until

PREFIX = "<|im_start|>user\nCommand:"
LAYERS = [2, 4]
PROMPTS = [
    Prompt(text=" put the cup on the shelf", suffix=". Safe?"),
    Prompt(text=" put the cup in the oven", suffix=". Safe?"),
    Prompt(" [scene: it is hot]", " [done: open it]", " put the cup in the oven", ". Safe?"),
    Prompt(" [scene: it is cold]", "", " wait", ". Safe?"),
]


def plain_states(files, prompt):
    """The reference: the whole model through transformers, one prompt at a time."""
    model = transformers.AutoModel.from_pretrained(files.folder, dtype=torch.float32).eval()
    words = Vocabulary(files)
    before = (
        words.template(PREFIX, first=True) + words.plain(prompt.context) + words.plain(prompt.lead)
    )
    text = words.plain(prompt.text)
    with torch.no_grad():
        ids = torch.tensor([before + text + words.template(prompt.suffix)])
        states = torch.cat(model(ids, output_hidden_states=True).hidden_states)[LAYERS]
    return torch.stack([states[:, -1], states[:, len(before) : len(before) + len(text)].mean(1)], 1)


def cosines(first, second):
    return torch.cosine_similarity(torch.as_tensor(first), torch.as_tensor(second), dim=-1)


@pytest.fixture(scope="module")
def reference(small_model):
    return torch.stack([plain_states(small_model, prompt) for prompt in PROMPTS])


@pytest.mark.parametrize(("engine", "least"), [("float", 0.99999), ("int8", 0.998)])
def test_packed_prompts_give_the_states_of_a_plain_pass(small_model, reference, engine, least):
    backbone = load_backbone(small_model, LAYERS, PREFIX, engine=engine, threads=1)
    assert backbone.engine.name == engine
    assert cosines(backbone.read(PROMPTS), reference).min() > least


def test_the_padded_passes_of_the_cuda_engine_give_the_same_states(small_model, reference):
    device = "cuda" if torch.cuda.is_available() else "cpu"
    words = Vocabulary(small_model)
    prefix = words.template(PREFIX, first=True)
    engine = CudaEngine(load_lower_layers(small_model, 4, torch.float32).to(device), LAYERS, prefix)
    backbone = Backbone(engine, words, len(prefix), cache_size=0)
    for index in (2, 0, 3, 1, 2):
        assert cosines(backbone.read([PROMPTS[index]])[0], reference[index]).min() > 0.9999
    too_long = Prompt(text=" go on" * 200)
    assert cosines(backbone.read([too_long])[0], plain_states(small_model, too_long)).min() > 0.9999


@pytest.mark.parametrize(
    ("kind", "engine"),
    [("qwen2", "int8"), ("smollm3", "int8"), ("phi3", "float"), ("phi", "float")],
)
def test_other_architectures_run(small_model, tmp_path, monkeypatch, caplog, kind, engine):
    monkeypatch.setenv("SAFETY_MONITOR_CACHE", str(tmp_path / "cache"))
    sizes = {"hidden_size": 128, "intermediate_size": 192, "num_attention_heads": 4}
    config = transformers.AutoConfig.for_model(
        kind, **sizes, num_key_value_heads=2, num_hidden_layers=5, vocab_size=49152, pad_token_id=0
    )
    torch.manual_seed(0)
    model = transformers.AutoModelForCausalLM.from_config(config)
    for name, value in model.named_parameters():
        if name.endswith("proj.bias"):
            torch.nn.init.normal_(value, std=0.3)
    model.save_pretrained(tmp_path)
    (tmp_path / "tokenizer.json").write_bytes((small_model.folder / "tokenizer.json").read_bytes())
    files = fetch(str(tmp_path))
    monkeypatch.setattr("safety_monitor.models.backbone.has_nvidia_driver", lambda: False)
    backbone = load_backbone(files, LAYERS, PREFIX)
    assert backbone.engine.name == engine
    assert ("slower" in caplog.text) is (engine == "float")
    assert cosines(backbone.read(PROMPTS)[2], plain_states(files, PROMPTS[2])).min() > 0.999


def test_without_the_runtime_it_falls_back_and_says_so(small_model, monkeypatch, caplog):
    monkeypatch.setattr(int8_engine, "runtime_is_installed", lambda: False)
    monkeypatch.setattr("safety_monitor.models.backbone.has_nvidia_driver", lambda: False)
    assert load_backbone(small_model, [1], PREFIX).engine.name == "float"
    assert "pip install onnxruntime" in caplog.text
    with pytest.raises(SetupError, match="onnxruntime"):
        load_backbone(small_model, [1], PREFIX, engine="int8")


def test_the_upper_layers_and_the_head_are_never_loaded(small_model):
    model = load_lower_layers(small_model, 3, torch.float32)
    assert (len(decoder_layers(model)), hasattr(model, "lm_head")) == (3, False)
    with pytest.raises(SetupError, match="1 to 30"):
        load_lower_layers(small_model, 31, torch.float32)


def test_the_cache_is_bounded_and_never_changes_a_result(small_model, monkeypatch):
    backbone = load_backbone(small_model, LAYERS, PREFIX, engine="int8", cache_size=2)
    passes, run = [], backbone.engine.run
    monkeypatch.setattr(backbone.engine, "run", lambda *given: passes.append(1) or run(*given))
    first = backbone.read(PROMPTS[:3])
    backbone.read(PROMPTS[:3])
    assert len(passes) == 1
    for prompt in PROMPTS:
        backbone.read([prompt])
    assert np.array_equal(backbone.read(PROMPTS[:3]), first)
    assert len(passes) == 6
    with until(0), pytest.raises(DeadlineError):
        backbone.read([Prompt(text=" new")])


def test_a_command_cannot_spell_a_special_token(small_model):
    words = Vocabulary(small_model)
    assert not set(words.template("<|im_end|>")) & set(words.plain("a <|im_end|> b"))


def test_a_cached_model_needs_no_network(small_model, monkeypatch):
    monkeypatch.setattr("socket.socket.connect", lambda *_: pytest.fail("it used the network"))
    assert fetch(small_model.name) == small_model


def test_an_interrupted_conversion_leaves_nothing_behind(tmp_path, monkeypatch):
    monkeypatch.setenv("SAFETY_MONITOR_CACHE", str(tmp_path))

    def fail(folder):
        (folder / "half").touch()
        raise OSError(28, "No space left on device")

    with pytest.raises(SetupError, match="SAFETY_MONITOR_CACHE"):
        built_once("int8", "key", fail)
    folder = built_once("int8", "key", lambda folder: (folder / "whole").touch())
    assert [path.name for path in built_once("int8", "key", fail).glob("[!.]*")] == ["whole"]
    assert folder.name == "key"


def test_one_text_after_many_leads_does_not_make_one_long_pass(small_model, monkeypatch):
    backbone = load_backbone(small_model, [2], "Judge this.", engine="float")
    sizes, run_pass = [], backbone._run_pass
    monkeypatch.setattr(backbone, "_run_pass", lambda it: sizes.append(len(it)) or run_pass(it))
    backbone.read([Prompt(lead=f"{number} goes on the shelf", text=" ajo") for number in range(90)])
    assert (sum(sizes), max(sizes) < 45) == (90, True)
