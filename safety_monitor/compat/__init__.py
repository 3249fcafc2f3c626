"""Adapters that keep the files, names and plugins of earlier releases working."""
