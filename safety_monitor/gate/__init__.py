"""Holds each command until a verdict allows it, and halts the robot. No clock, no I/O, no model."""
