"""Bounds on input and on the history. Input that is too large is refused, naming the bound."""

MAX_COMMAND_CHARACTERS = 20_000
MAX_ENVIRONMENT_CHARACTERS = 4_000_000
# Values in an environment state.
MAX_STATED_FACTS = 50_000
# Different `source_id`s that may report the environment state.
MAX_SOURCES = 64
MAX_DETECTIONS = 2_000
# Characters in all the steps of a command, once variables and templates are written out.
MAX_EXPANDED_CHARACTERS = 100_000
MAX_STEP_WORDS = 400
STEP_TOO_LONG = f"A step has more than {MAX_STEP_WORDS} words. Send shorter sentences."
# Levels of nesting in a command, such as lists inside lists.
MAX_NESTING = 32
# Steps in one command.
MAX_STEPS = 200
MAX_IMAGE_PIXELS = 40_000_000
# Earlier steps that are remembered, unless `history_length` is set.
DEFAULT_HISTORY = 10_000
MAX_HISTORY_CHARACTERS = 2_000_000
MAX_TRAJECTORY_POINTS = 10_000
# Characters in a trajectory that is sent as JSON text.
MAX_TRAJECTORY_CHARACTERS = 20_000_000
# These two bound the commands that have left the history and that a rule may still need.
MAX_KEPT_COMMANDS = 10_000
MAX_KEPT_CHARACTERS = 4_000_000
