"""Asks apart whether a hazard is present, and whether the action engages it."""
