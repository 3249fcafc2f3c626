"""Runs the monitor and the gate over recordings."""
