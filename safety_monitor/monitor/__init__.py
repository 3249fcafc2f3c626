"""Judges a proposal with the guards, and keeps the cameras and the deadline."""
