"""Checks the nodes' parameters, and reads the files that set them."""
