"""A frozen linear layer whose products, forward and backward, are in int8.

On a processor that halves the time of tuning.
"""

import tempfile
from pathlib import Path
from typing import Any

import torch

from safety_monitor.models.int8_graph import Statistics, write_product
from safety_monitor.models.runtime import open_session


class Int8Linear(torch.nn.Module):
    def __init__(self, linear: torch.nn.Linear, statistics: Statistics, threads: int) -> None:
        super().__init__()
        turned = torch.nn.Linear(linear.out_features, linear.in_features, False, device="meta")
        turned.weight = torch.nn.Parameter(linear.weight.T.contiguous(), requires_grad=False)
        # Gradients have no usual value, and each token's are scaled apart.
        of_gradients = {turned: (torch.zeros(turned.in_features), torch.ones(turned.in_features))}
        self._sessions = (
            _session(linear, statistics, threads),
            _session(turned, of_gradients, threads),
        )

    def forward(self, rows: torch.Tensor) -> Any:
        return _Product.apply(rows, *self._sessions)  # type: ignore[no-untyped-call]


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, rows: torch.Tensor, forward: Any, backward: Any) -> torch.Tensor:
        context.session = backward
        return _run(forward, rows)

    @staticmethod
    def backward(context: Any, *gradients: torch.Tensor) -> tuple[torch.Tensor, None, None]:
        return _run(context.session, gradients[0]), None, None


def _session(linear: torch.nn.Linear, statistics: Statistics, threads: int) -> Any:
    with tempfile.TemporaryDirectory() as folder:
        write_product(linear, statistics, Path(folder))
        return open_session(Path(folder, "model.onnx"), threads, keeps_memory=False)


def _run(session: Any, rows: torch.Tensor) -> torch.Tensor:
    return torch.from_numpy(session.run(None, {"input": rows.detach().contiguous().numpy()})[0])
