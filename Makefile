PYTHON ?= python3
BIN := .venv/bin
export SE_AVOID_STATS := true

.PHONY: serve test lint bench

serve: .venv/.serve
	$(BIN)/enigma serve $(ARGS)

test: .venv/.dev
	tests/install-browsers chromium
	$(BIN)/pytest -n 2 --dist worksteal $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: .venv/.dev
	tests/install-browsers chromium
	$(BIN)/python -m tests.bench $(ARGS)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.serve: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@ .venv/.serve
