"""Teaches the guards a new site."""
