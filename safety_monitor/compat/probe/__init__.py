"""Reads a step as probes of formats 1 to 3 do. Their weights depend on this reading."""
