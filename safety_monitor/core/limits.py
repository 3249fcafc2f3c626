"""Bounds on input. Past one comes a quick refusal that names it."""

MAX_COMMAND_CHARACTERS = 20_000
MAX_ENVIRONMENT_CHARACTERS = 8_000
MAX_NESTING = 32
MAX_STEPS = 200
MAX_IMAGE_PIXELS = 40_000_000
