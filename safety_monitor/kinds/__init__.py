"""What things are: a table of kinds, and how a name finds its kind."""
