"""Perceivers add what they see to the world. They judge nothing."""
