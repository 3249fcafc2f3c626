"""The `scene` guard is our detector under its first name, plus the patterns of users' packs."""
