"""What the nodes' processes have in common, for `support.forking` to load once."""

import gc
import importlib

from safety_monitor.kinds.table import shipped_kinds

for module in (
    "fastapi",
    "safety_monitor.cli.main",
    "safety_monitor.gate.gate",
    "safety_monitor.gate.journal",
    "safety_monitor.monitor.loading",
    "support.scripted",
    "uvicorn",
):
    importlib.import_module(module)
shipped_kinds()
# Or else each search for cycles would copy all the pages that the processes share.
gc.freeze()
