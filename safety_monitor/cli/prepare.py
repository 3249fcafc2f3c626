"""Fetch and convert every model that the settings need, for an image or an offline robot."""

import argparse

from safety_monitor.cli import display, options
from safety_monitor.monitor import loading
from safety_monitor.util.paths import cache_dir


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_settings(parser)


def execute(arguments: argparse.Namespace) -> int:
    from huggingface_hub.constants import HF_HUB_CACHE

    monitor = loading.build_monitor(options.monitor_settings(arguments))
    for model in dict.fromkeys(monitor.models):
        print(display.printable(f"Ready: {model}"))
    print(f"For a robot with no network, copy {HF_HUB_CACHE} and {cache_dir()}.")
    return 0
