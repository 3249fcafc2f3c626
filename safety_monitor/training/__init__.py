"""Fitting and analysing probes."""
