"""A simulated kitchen, in which the same tasks run without the guard and with it."""
