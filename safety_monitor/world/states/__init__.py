"""Reads a published state, in any accepted shape, as things."""
