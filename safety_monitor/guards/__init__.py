"""The guards, and the building of a monitor from settings."""
