PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
NODE_MODULES := web/node_modules/.package-lock.json
PAGE := src/supperclub/server/static/index.html
PAGE_SOURCES := $(shell find web \( -name node_modules -o -name generated \) -prune -o -type f -print)

.PHONY: play test lint types screenshots page dev

## Start the server and open the page. Flags go in ARGS: make play ARGS="--port 9000"
play: .venv/installed $(PAGE)
	$(BIN)/supperclub serve $(ARGS)

## Every test: the client's, then the rules', the server's and the browser's.
test: dev $(PAGE)
	$(BIN)/python -m tools.get_browser
	$(BIN)/python -m tools.get_servers
	npm --prefix web test
	$(BIN)/pytest -n 2 --dist worksteal $(ARGS)

lint: types
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm --prefix web run lint
	npm --prefix web run typecheck

## The client's types, made from the server's Structs.
types: dev $(NODE_MODULES)
	$(BIN)/python tools/wire_schemas.py web/src/generated
	npm --prefix web run types

## Take the README's pictures again.
screenshots: dev $(PAGE)
	$(BIN)/python -m tools.get_browser
	$(BIN)/python -m tools.screenshots

page: $(PAGE)

dev: .venv/installed-dev

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) -e .
	touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) -e '.[dev]'
	touch $@ .venv/installed

$(NODE_MODULES): web/package-lock.json
	npm --prefix web ci --no-audit --no-fund

$(PAGE): $(NODE_MODULES) $(PAGE_SOURCES)
	npm --prefix web run build
