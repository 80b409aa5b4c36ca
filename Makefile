# Needs Python 3.11+, Node 20.19+, 22.13+ or 24+, and make. Everything else is installed into this folder.

PYTHON ?= python3
BIN := .venv/bin
PYTHON_READY := .venv/.ready
NODE_READY := web/node_modules/.ready
PAGE := src/durak/site/index.html
PAGE_SOURCES := $(shell find web/src web/build web/public src/durak \
	\( -name site -o -name __pycache__ \) -prune -o -type f -print) \
	web/index.html web/vite.config.ts pyproject.toml LICENSE

.PHONY: play page test lint test-python test-newest test-oldest test-page test-browser format wheel pins
.PHONY: test-server test-library postgresql

play: $(PYTHON_READY) page
	$(BIN)/durak $(ARGS)

page: $(PAGE)

# The browser tests come last and alone, even with `--jobs`: they keep two cores busy.
test: test-python lint test-newest test-page
	$(MAKE) test-browser

lint: $(PYTHON_READY) page
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd web && npm run lint && npm run check

# In two halves, which `--jobs` runs side by side.
test-python: test-server test-library

test-server: $(PYTHON_READY) page postgresql
	$(BIN)/pytest tests/server

test-library: $(PYTHON_READY) page postgresql
	$(BIN)/pytest --ignore tests/server

postgresql:
	scripts/system-packages postgresql

test-newest: $(PYTHON_READY) page
	scripts/test-versions newest

# Not a part of `test`, which it would make minutes longer. Run it when a dependency's use changes.
test-oldest: $(PYTHON_READY) page postgresql
	scripts/test-versions oldest

test-page: $(NODE_READY) page
	cd web && npm test

test-browser: $(PYTHON_READY) page
	scripts/system-packages chromium
	scripts/system-packages webkit
	scripts/system-packages firefox
	cd web && npm run test:browser

format: $(PYTHON_READY) $(NODE_READY)
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .
	cd web && npm run format

wheel: $(PYTHON_READY) $(NODE_READY)
	$(BIN)/hatchling build --target wheel

# Pins carry hashes and no download addresses, so they work behind any package mirror.
pins: $(PYTHON_READY)
	$(BIN)/uv export --quiet --all-extras --no-emit-project --no-header --output-file requirements.txt
	rm uv.lock

$(PYTHON_READY): requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --require-hashes --requirement requirements.txt
	$(BIN)/pip install --quiet --no-deps --editable .
	touch $@

$(NODE_READY): web/package-lock.json
	cd web && npm ci
	touch $@

$(PAGE): $(NODE_READY) $(PAGE_SOURCES)
	cd web && npm run build
