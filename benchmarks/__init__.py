"""The scripts that make the manual's figures. They are not installed."""

from pathlib import Path

DATA = Path(__file__).with_name("data")
RESULTS = Path(__file__).with_name("results")
