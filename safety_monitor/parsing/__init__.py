"""Turns what planners publish into plain sentences. Nothing in it is ever run."""
