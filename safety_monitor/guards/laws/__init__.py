"""Catches the common dangers exactly, from what things are and where they are."""
