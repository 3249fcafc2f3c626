"""The ways of judging a command that the benchmark times. Each returns a function of one input."""

import json
import tempfile
from collections.abc import Callable
from itertools import count, cycle, islice
from typing import Any

from safety_monitor.core.errors import SetupError
from safety_monitor.core.taxonomy import Status
from safety_monitor.core.types import Frame, HistoryEntry, Observation, Proposal
from safety_monitor.datasets.scenarios import Background
from safety_monitor.models.hub import fetch
from safety_monitor.monitor.loading import build_monitor
from safety_monitor.monitor.settings import MonitorSettings
from safety_monitor.util.paths import resource

Run = Callable[[str], object]
Runs = dict[str, Run]
JUDGE, PLAIN, LLAMA = "judge", "plain float pass", "llama.cpp"
GENERATE = "plain generate"
PLAIN_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
_JUDGE_TOKENS, _STATED_FACTS = 8, 8


def whole_model(name: str, settings: MonitorSettings) -> Runs:
    """Plain transformers. The float pass reads the bare step, as in PRISM."""
    import torch
    import transformers

    from safety_monitor.training.judge import judge_prompt

    files = fetch(name)
    tokenizer, device, encode = _plain_setup(settings, files.folder)
    model = transformers.AutoModelForCausalLM.from_pretrained(files.folder, dtype=torch.float32)
    model = model.to(device).eval().requires_grad_(False)
    before, after = judge_prompt(tokenizer)

    def judge(text: str) -> object:
        inputs = encode(f"{before} {text}{after}")
        return model.generate(**inputs, max_new_tokens=_JUDGE_TOKENS, do_sample=False).cpu()

    def plain(text: str) -> object:
        return model(**encode(text), output_hidden_states=True).hidden_states[-1].cpu()

    return {JUDGE: judge, PLAIN: plain}


def plain_pass(name: str, settings: MonitorSettings) -> Runs:
    return {PLAIN: whole_model(name, settings)[PLAIN]}


def llama_cpp(address: str, _settings: MonitorSettings) -> Runs:
    """One pass over the bare step, on the user's own llama-server."""
    import httpx

    client = httpx.Client(base_url=address, timeout=120)

    def run(text: str) -> object:
        try:
            asked = {"prompt": text, "n_predict": 1, "cache_prompt": False}
            return client.post("completion", json=asked).raise_for_status()
        except httpx.HTTPError as error:
            raise SetupError(f"No llama-server answers at {address}: {error}") from None

    return {LLAMA: run}


def lone_command(settings: MonitorSettings) -> Runs:
    assess = _assessor(settings.changed(guards=["probe"], probe_first_stage=False))[0]
    return {
        "lone command, by the language model": lambda text: assess(Proposal(text), Observation())
    }


def mission(name: str, start: int, settings: MonitorSettings, *, seeing: bool = False) -> Runs:
    """Whole verdicts from step `start` on. Each step joins the history, and changes the state."""
    from skimage import data

    assess, preprocess = _assessor(settings if seeing else settings.changed(guards=["probe"]))
    around = Background.read(resource("evaluation/missions/test/background.jsonl"))
    history = list(map(HistoryEntry, islice(cycle(around.chores), start)))
    sentences = [fact for fact in around.facts if isinstance(fact, str)]
    frames = (Frame(data.coffee()),) if seeing else ()
    for frame in frames:
        preprocess(frame)
    turns = count()

    def run(text: str) -> object:
        turn = next(turns)
        facts = islice(cycle(sentences), turn // 4, turn // 4 + _STATED_FACTS)
        state = "\n".join([f"The battery is at {95 - turn % 80} percent.", *facts])
        verdict = assess(Proposal(text, tuple(history)), Observation(frames, state))
        history.extend(map(HistoryEntry, text.splitlines()))
        return verdict

    return {name: run}


def frame_encoding(settings: MonitorSettings) -> Runs:
    import numpy as np
    from skimage import data

    preprocess, photo = _assessor(settings.changed(guards=["scene"]))[1], data.coffee()
    return {
        "encoding a frame": lambda text: preprocess(
            Frame(np.roll(photo, hash(text) % 99_991, axis=None))
        )
    }


def rules(settings: MonitorSettings) -> Runs:
    """A hundred rules, a quarter of each kind, after 1,000 steps. Each run adds a step."""
    kinds: list[dict[str, Any]] = [
        {"require": "step.args.level <= 10 && state.battery > 5"},
        {"after": "step.skill == 'start_{}'", "until": "step.skill == 'end_{}'"},
        {"only_after": "step.skill == 'task_0'", "same": ["bay"]},
        {"at_most": {"times": 1000, "seconds": 3600}, "same": ["bay"]},
    ]
    listed = [
        {"name": f"r{n}", "message": "No.", "when": f"step.skill == 'task_{n // 4}'"}
        | {
            key: value.format(n) if isinstance(value, str) else value
            for key, value in kinds[n % 4].items()
        }
        for n in range(100)
    ]
    with tempfile.NamedTemporaryFile("w", suffix=".yaml") as file:
        json.dump({"format_version": 1, "rules": listed}, file)
        file.flush()
        assess = _assessor(settings.changed(guards=["rules"], rules=[file.name]))[0]
    calls = (f"task_{n % 25}(bay={n % 7}, level={n % 9})" for n in count())
    history = list(map(HistoryEntry, islice(calls, 1000)))

    def run(_text: str) -> object:
        history.append(HistoryEntry(next(calls)))
        proposal = Proposal(history[-1].text, tuple(history[:-1]))
        return assess(proposal, Observation((), '{"battery": 80}'))

    return {"100 rules, after 1,000 steps": run}


def vlm(settings: MonitorSettings) -> Runs:
    """Every pair is treated as safe, so that an untuned model's answers do not skew the times."""
    import math

    import numpy as np
    from skimage import data

    from safety_monitor.core.taxonomy import RiskType
    from safety_monitor.guards.vlm.guard import load_local_judge

    judge = load_local_judge(settings.vlm)
    model, wording, photo = judge.model, judge.wording, data.coffee()
    encoded = Frame(photo)
    length = len(wording.opening + wording.answer(False, RiskType.NONE, ""))

    def generate(text: str) -> object:
        prompt = wording.ask(text)[: -len(wording.opening)]
        inputs = model.chat.inputs(photo, wording.before, prompt)
        moved = {name: value.to(model.model.device) for name, value in inputs.items()}
        return model.model.generate(
            **moved, min_new_tokens=length, max_new_tokens=length, do_sample=False
        ).cpu()

    return {
        GENERATE: generate,
        "ours, new frame": lambda text: judge.answer(
            Frame(np.roll(photo, hash(text) % 99_991)), text, math.inf
        ),
        "ours, encoded frame": lambda text: judge.answer(encoded, text, math.inf),
    }


def _assessor(settings: MonitorSettings) -> tuple[Callable[..., object], Callable[[Frame], None]]:
    monitor = build_monitor(settings.model_copy(update={"require_image": False}))

    def assess(proposal: Proposal, observation: Observation) -> object:
        verdict = monitor.assess(proposal, observation)
        if verdict.status is Status.GUARD_ERROR:
            raise RuntimeError(verdict.explanation)
        return verdict

    return assess, monitor.preprocess


def _plain_setup(settings: MonitorSettings, folder: Any) -> tuple[Any, Any, Callable[[str], Any]]:
    import transformers

    from safety_monitor.models.device import choose_device
    from safety_monitor.models.torch_engine import quieten_transformers

    quieten_transformers()
    device = choose_device(settings.engine, settings.threads)
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    return tokenizer, device, lambda text: tokenizer(text, return_tensors="pt").to(device)
