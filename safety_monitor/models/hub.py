"""Finds a model's files: in a folder, in the local cache, or on Hugging Face."""

import hashlib
import json
import os
import re
import zlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")

from huggingface_hub import hf_hub_download, snapshot_download
from huggingface_hub.errors import RemoteEntryNotFoundError
from numpy.typing import NDArray

from safety_monitor.core.errors import SetupError, first_line
from safety_monitor.models.cache import blocks_of, digest
from safety_monitor.models.download_bar import Unseen, counting_megabytes
from safety_monitor.util.progress import doing

# No pickled weights, and none of the exports that many repositories keep in subfolders.
_WANTED = ["*.json", "*.txt", "*.model", "*.jinja"]
INDEX = "model.safetensors.index.json"
_UNWANTED = ["*/*"]
# In hexadecimal digits.
_SHA256_LENGTH = 64
# A file that ends in this many zero bytes counts as cut off.
_TAIL_BYTES = 1 << 20


@dataclass(frozen=True)
class ModelFiles:
    name: str
    revision: str
    folder: Path
    adapter: Mapping[str, NDArray[Any]] = field(default_factory=dict, compare=False, repr=False)
    """These are low-rank changes to the weights, named as in `models.adapter`."""

    @property
    def identity(self) -> str:
        """Tells the caches of one model, or of one tuning of it, from those of another."""
        changes = [zlib.crc32(self.adapter[name].tobytes()) for name in sorted(self.adapter)]
        return f"{self.revision}+{digest(changes)}" if changes else self.revision

    @property
    def config(self) -> dict[str, Any]:
        config: dict[str, Any] = json.loads((self.folder / "config.json").read_text("utf-8"))
        return config

    @property
    def label(self) -> str:
        return f"{self.name}@{self.revision[:8]}"

    def checked(self) -> Path:
        """Returns the folder, for reading its weights. Raises `SetupError` if they are damaged."""
        for path in self.folder.glob("model*.safetensors"):
            if not _is_intact(path):
                raise SetupError(
                    f"The weights of {self.name} are damaged. Delete {path.resolve()}, and then "
                    "copy it again or run `safety-monitor prepare`."
                )
        return self.folder


def fetch(name: str, revision: str | None = None, depth: int = 0) -> ModelFiles:
    """Resolves a folder or a repository name. The network is used only for what is not cached.

    With `depth`, it needs only the files that hold so many of a decoder's layers.
    """
    folder = Path(name).expanduser()
    if folder.is_dir():
        if _missing(folder, depth):
            raise SetupError(
                f"{folder} is not a model folder: it lacks {_missing(folder, depth)}. It needs "
                "config.json, a tokenizer and safetensors weights, as `save_pretrained` writes "
                "them."
            )
        return ModelFiles(name, _fingerprint(folder), folder)
    cached = _cached(name, revision, depth)
    if cached is None:
        try:
            cached = _download(name, revision, depth)
        except Exception as error:
            raise SetupError(
                f"Cannot download the model {name}: {first_line(error)} "
                "Check the name and the network, or give the path of a folder that holds it."
            ) from error
        if missing := _missing(cached, depth):
            raise SetupError(f"{name} lacks {missing}. Choose a model that has all its files.")
    return ModelFiles(name, cached.name, cached)


def _download(name: str, revision: str | None, depth: int) -> Path:
    """Downloads the small files first, as they say which weights are needed."""
    with doing(f"Downloading {name}"):
        folder = _snapshot(name, revision, offline=False)
        for shard in shards_of(folder, depth):
            with suppress(RemoteEntryNotFoundError), counting_megabytes(f"{name}/{shard}") as bar:
                hf_hub_download(name, shard, revision=folder.name, tqdm_class=bar)
    return folder


def _snapshot(name: str, revision: str | None, *, offline: bool) -> Path:
    return Path(
        snapshot_download(
            name,
            revision=revision,
            allow_patterns=_WANTED,
            ignore_patterns=_UNWANTED,
            local_files_only=offline,
            tqdm_class=Unseen,
        )
    )


def _cached(name: str, revision: str | None, depth: int) -> Path | None:
    try:
        folder = _snapshot(name, revision, offline=True)
    except (OSError, ValueError):
        return None
    return None if _missing(folder, depth) else folder


def shards_of(folder: Path, depth: int) -> list[str]:
    """Returns the names of the files that hold a decoder's embedding and first `depth` layers.

    A depth of 0 asks for every file.
    """
    index = folder / INDEX
    if not index.is_file():
        return ["model.safetensors"]
    shards = json.loads(index.read_text("utf-8"))["weight_map"]
    return sorted(
        {shard for name, shard in shards.items() if not (depth and is_above(name, depth))}
    )


def is_above(weight: str, depth: int) -> bool:
    layer = re.match(r"model\.layers\.(\d+)\.", weight)
    return int(layer[1]) >= depth if layer else weight in ("model.norm.weight", "lm_head.weight")


def _missing(folder: Path, depth: int) -> str:
    """Names the files that the folder lacks, as it may after an interrupted download."""
    tokenizers = ("tokenizer.json", "vocab.json", "vocab.txt", "tokenizer.model", "spiece.model")
    needed = ("config.json", *shards_of(folder, depth))
    missing = [name for name in needed if not (folder / name).is_file()]
    if not any((folder / name).is_file() for name in tokenizers):
        missing.append("a tokenizer")
    return " and ".join(missing)


def _is_intact(weights: Path) -> bool:
    """Checks a file of weights for damage.

    The hub's cache names each file by its hash. Elsewhere, a cut-off copy ends in zeros.
    """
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
