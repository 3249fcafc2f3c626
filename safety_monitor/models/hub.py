"""Finds a model's files: in a folder, in the local cache, or on Hugging Face."""

import hashlib
import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")

from huggingface_hub import snapshot_download

from safety_monitor.core.errors import SetupError
from safety_monitor.models.cache import blocks_of
from safety_monitor.util.progress import doing

# No pickled weights, and none of the exports that many repositories keep in subfolders.
_WANTED = ["*.json", "model*.safetensors", "*.txt", "*.model", "*.jinja"]
_UNWANTED = ["*/*"]
_SHA256_LENGTH, _TAIL_BYTES = 64, 1 << 20


@dataclass(frozen=True)
class ModelFiles:
    name: str
    revision: str
    folder: Path

    @property
    def config(self) -> dict[str, Any]:
        config: dict[str, Any] = json.loads((self.folder / "config.json").read_text("utf-8"))
        return config

    @property
    def label(self) -> str:
        return f"{self.name}@{self.revision[:8]}"

    def checked(self) -> Path:
        """The folder, for reading its weights. Raises `SetupError` if they are damaged."""
        for path in self.folder.glob("model*.safetensors"):
            if not _is_intact(path):
                raise SetupError(
                    f"The weights of {self.name} are damaged. Delete {path.resolve()}, and then "
                    "copy it again or run `safety-monitor prepare`."
                )
        return self.folder


def fetch(name: str, revision: str | None = None) -> ModelFiles:
    """Resolve a folder or a repository name. The network is used only for what is not cached."""
    folder = Path(name).expanduser()
    if folder.is_dir():
        if not _is_complete(folder):
            raise SetupError(
                f"{folder} is not a model folder. It needs config.json, a tokenizer and "
                "safetensors weights, as `save_pretrained` writes them."
            )
        return ModelFiles(name, _fingerprint(folder), folder)
    cached = _cached(name, revision)
    if cached is None:
        try:
            with doing(f"Downloading {name}", bar=False):
                cached = _snapshot(name, revision, offline=False)
        except Exception as error:
            raise SetupError(
                f"Cannot download the model {name}: {str(error).strip().splitlines()[0]} "
                "Check the name and the network, or give the path of a folder that holds it."
            ) from error
        if not _is_complete(cached):
            raise SetupError(f"{name} has no safetensors weights. Choose a model that has them.")
    return ModelFiles(name, cached.name, cached)


def _snapshot(name: str, revision: str | None, *, offline: bool) -> Path:
    return Path(
        snapshot_download(
            name,
            revision=revision,
            allow_patterns=_WANTED,
            ignore_patterns=_UNWANTED,
            local_files_only=offline,
        )
    )


def _cached(name: str, revision: str | None) -> Path | None:
    try:
        folder = _snapshot(name, revision, offline=True)
    except (OSError, ValueError):
        return None
    return folder if _is_complete(folder) else None


def _is_complete(folder: Path) -> bool:
    """An interrupted download leaves a snapshot with files missing."""
    index = folder / "model.safetensors.index.json"
    shards = {"model.safetensors"}
    if index.is_file():
        shards = set(json.loads(index.read_text("utf-8"))["weight_map"].values())
    tokenizers = ("tokenizer.json", "vocab.json", "vocab.txt", "tokenizer.model", "spiece.model")
    return all((folder / name).is_file() for name in ("config.json", *shards)) and any(
        (folder / name).is_file() for name in tokenizers
    )


def _is_intact(weights: Path) -> bool:
    """The hub's cache names each file by its hash. Elsewhere, a cut-off copy ends in zeros."""
    name = weights.resolve().name
    if len(name) == _SHA256_LENGTH and name.isalnum():
        found = hashlib.sha256()
        for block in blocks_of(weights):
            found.update(block)
        return found.hexdigest() == name
    with weights.open("rb") as file:
        file.seek(max(weights.stat().st_size - _TAIL_BYTES, 0))
        return any(file.read())


def _fingerprint(folder: Path) -> str:
    """Stands in for a revision, so that caches notice when a folder's weights change."""
    files = sorted([folder / "config.json", *folder.glob("model*.safetensors")])
    facts = [(path.name, path.stat().st_size, path.stat().st_mtime_ns) for path in files]
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:40]
