"""How probes of formats 1 to 3 read a step. Their weights depend on it."""
