PYTHON ?= python3
BIN := .venv/bin
IS_NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
PYTEST := $(BIN)/pytest -n auto --dist worksteal
export SE_AVOID_STATS := true

.PHONY: serve test test-quick lint bench book python

serve: .venv/.serve
	$(BIN)/enigma serve $(ARGS)

test: .venv/.dev
	tests/install-browsers chromium
	$(PYTEST) $(ARGS)

test-quick: .venv/.dev
	$(PYTEST) -m "not browser and not installs and not slow" $(ARGS)

lint: .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npx --yes oxlint@1.100.0

bench: .venv/.dev
	tests/install-browsers chromium
	$(BIN)/python -m tests.bench $(ARGS)

book: .venv/.serve
	$(BIN)/python tools/write_riddle_book.py
	$(BIN)/python tools/write_book.py

# An environment that is missing, or that an older Python or a failed run left, is made anew.
ifneq ($(shell $(BIN)/python $(IS_NEW_ENOUGH) && test -e $(BIN)/pip && echo works),works)
.PHONY: .venv/.serve .venv/.dev .venv/.lint
python:
	@$(PYTHON) $(IS_NEW_ENOUGH) || { \
	  echo "Enigma needs Python 3.11 or later, and $(PYTHON) is older or does not run." >&2; \
	  echo "Name another, as in: make $(MAKECMDGOALS) PYTHON=python3.11" >&2; \
	  exit 1; \
	}
	$(PYTHON) -m venv --clear .venv
endif

.venv/.serve: pyproject.toml | python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/.dev: pyproject.toml | python
	$(BIN)/python -m pip install --quiet --no-compile --editable '.[dev]'
	touch $@ .venv/.serve

.venv/.lint: .venv/.dev
	$(BIN)/python -m pip install --quiet --no-compile --editable '.[lint]'
	touch $@
