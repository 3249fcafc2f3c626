"""The `scene` guard: our detector under its first name, and the patterns of users' hazard packs."""
