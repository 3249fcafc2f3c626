# Every target sets up .venv by itself. Pass options to the demo with ARGS="--action ...".
PYTHON ?= python3
BIN := .venv/bin
# The checkout comes first on the path, so edits take effect at once. .venv supplies the messages.
# Only what is imported gets compiled, so that must be kept: each node would compile it again.
RUN := env -u _ROS_WHEELS_BOOTSTRAP_COMPLETE -u PYTHONDONTWRITEBYTECODE PYTHONPATH=$(CURDIR) $(BIN)/python -m
BUILD_INPUTS := CMakeLists.txt package.xml pyproject.toml setup.py requirements.txt \
  constraints.txt scripts/launcher $(wildcard msg/* srv/* launch/*.py config/*)

.PHONY: demo sim test test-all test-quick test-slow test-nodes test-kilted lint setup probe tagger accuracy

demo: setup
	$(RUN) safety_monitor.cli demo $(ARGS)

sim: setup
	$(RUN) safety_monitor.cli simulate $(ARGS)

test: lint test-all

test-all: setup
	$(RUN) pytest -n 4 --dist loadgroup $(ARGS)

test-quick: setup
	$(RUN) pytest -n 2 -m "not (lengthy or models or nodes or slow)" $(ARGS)

test-slow: setup
	$(RUN) pytest -m slow -s $(ARGS)

# The tests of the nodes again, on Kilted's wheels in an environment of their own.
test-kilted: .venv-kilted/.installed
	$(MAKE) -o setup BIN=.venv-kilted/bin test-nodes

test-nodes: setup
	$(RUN) pytest -n 2 -m "nodes and not (models or slow)" test/ros $(ARGS)

.venv-kilted/.installed: $(BUILD_INPUTS) scripts/install_kilted
	PYTHON=$(PYTHON) scripts/install_kilted .venv-kilted
	touch $@

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(RUN) mypy
	PYTHONPATH=$(CURDIR) $(BIN)/lint-imports

probe: setup
	$(RUN) safety_monitor.cli train --tune --evaluate --out resource/probe.safetensors --force $(ARGS)

tagger: setup
	$(RUN) safety_monitor.training.word_tagger resource/word_tagger.safetensors

# Writes the tables of docs/accuracy.md from benchmarks/results and the shipped probe.
accuracy: setup
	$(RUN) benchmarks.tables

setup: .venv/.installed

.venv/.installed: $(BUILD_INPUTS) scripts/install_jazzy
	PYTHON=$(PYTHON) scripts/install_jazzy .venv
	touch $@
