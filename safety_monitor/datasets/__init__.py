"""Readers for public data sets, the shipped rows and users' files."""
