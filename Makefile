# Every target does its own set-up. Written for GNU make 3.81, which macOS ships.

BIN := .venv/bin
LAYERS := engine store auth play schema resolvers server moved
PIP := $(BIN)/python -m pip --disable-pip-version-check --quiet
LOCK := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
# With bytecode, pytest rewrites a test's assertions only once. No test uses anyio's plugin.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --dist worksteal -p no:anyio
# With a larger nursery, Node spends less of pyright's time collecting garbage.
PYRIGHT := NODE_OPTIONS="$$NODE_OPTIONS --max-semi-space-size=64" \
	PYRIGHT_PYTHON_IGNORE_WARNINGS=1 $(BIN)/pyright
SIDE_BY_SIDE := --no-print-directory --jobs 2

# Each of these files marks a step of the set-up as done.
VENV := .venv/.made
RUN_PACKAGES := .venv/.run-packages
DEV_PACKAGES := .venv/.dev-packages
NODE_PACKAGES := frontend/node_modules/.installed
EXAMPLE_PACKAGES := examples/node_modules/.installed
WEB_APP := server/static/index.html

# Folders are listed too, so that removing a file also causes a rebuild.
WEB_SOURCES := schema/schema.graphql $(shell find frontend -mindepth 1 \
	\( -name node_modules -o -name generated -o -name '* *' \) -prune -o -print)

.PHONY: help run check test hosting browsers lint format faults proofs bench
.PHONY: schema release lock
.PHONY: before-pytest lint-python lint-web test-web
.DELETE_ON_ERROR:

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-8s %s\n", $$1, $$2 }' Makefile

run: $(RUN_PACKAGES) $(WEB_APP) ## Serve the game; pass flags as ARGS="--port 9000"
	@exec $(BIN)/surefoot serve $(ARGS)

check: before-pytest ## Lint, and run the tests that need no browser and no subprocess
	$(PYTEST) --numprocesses 2 -m "not subprocess" --ignore tests/browser $(ARGS)

test: before-pytest $(EXAMPLE_PACKAGES) ## Lint, and test the server and the page
	@scripts/require.sh curl >/dev/null
	@scripts/require.sh openssl >/dev/null
	$(BIN)/python -m scripts.chromium
	$(PYTEST) --numprocesses 3 -m "not hosting" $(ARGS)

hosting: $(DEV_PACKAGES) $(WEB_APP) ## Install, start, back up, upgrade and crash real servers
	@scripts/require.sh git >/dev/null
	@$(BIN)/python -m compileall -q $(LAYERS)
	$(PYTEST) --numprocesses 3 -m hosting $(ARGS)

browsers: $(DEV_PACKAGES) $(WEB_APP) ## Play in Firefox, in WebKit and by screen reader
	$(BIN)/python -m scripts.engines
	$(BIN)/python -m scripts.chromium
	$(BIN)/pytest tests/engines $(ARGS)

lint: $(DEV_PACKAGES) $(NODE_PACKAGES) ## Check style, types and layers
	@$(MAKE) $(SIDE_BY_SIDE) lint-python lint-web

format: $(DEV_PACKAGES) $(NODE_PACKAGES) ## Format the code, and mend what tools can
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	cd frontend && npm run format

faults: $(DEV_PACKAGES) $(WEB_APP) ## Play through crashes, and check that nothing is lost
	$(BIN)/python -m tests.faults $(ARGS)

proofs: $(DEV_PACKAGES) ## Hold 1,000 games of every grade against independent solvers
	$(BIN)/python -m tests.engine.proof_trial $(ARGS)

bench: $(DEV_PACKAGES) $(WEB_APP) ## Measure speed against baselines
	$(BIN)/python -m scripts.chromium
	$(BIN)/python -m benchmarks $(ARGS)

schema: $(RUN_PACKAGES) ## Export the API's SDL, and what the web app copies from the engine
	$(BIN)/python -m surefoot.resolvers > .venv/schema.graphql
	mv .venv/schema.graphql schema/schema.graphql
	$(BIN)/python -m scripts.traits
	$(BIN)/python -m scripts.first_board

release: $(DEV_PACKAGES) ## Record this version's database and code, for later tests
	$(BIN)/python -m tests.releases.record

lock: $(DEV_PACKAGES) ## Pin pyproject.toml's dependencies; ARGS=--upgrade moves the pins on
	$(LOCK) $(ARGS) pyproject.toml -o requirements/run.txt
	$(LOCK) $(ARGS) --group dev -c requirements/run.txt -o requirements/dev.txt

# Tests start many processes. Under PYTHONDONTWRITEBYTECODE, each would compile the source again.
before-pytest: $(DEV_PACKAGES) $(WEB_APP)
	@$(MAKE) $(SIDE_BY_SIDE) lint-python test-web
	@$(BIN)/python -m compileall -q $(LAYERS)

lint-python:
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(PYRIGHT)
	$(BIN)/lint-imports --no-logo

lint-web:
	cd frontend && npm run check

# Not beside lint-web, since both write the generated types.
test-web: lint-web
	cd frontend && npm test

# Node is asked for here too, so that nobody waits through an install to hear that it is missing.
$(VENV):
	@scripts/require.sh npm >/dev/null
	@python=$$(scripts/require.sh python) && "$$python" -m venv .venv
	@touch $@

$(RUN_PACKAGES): $(VENV) pyproject.toml requirements/run.txt
	@echo "Installing Python packages..."
	@$(PIP) install --requirement requirements/run.txt
	@$(PIP) install --no-deps --editable .
	@touch $@

# pyright cannot follow an editable install, so it gets the `surefoot` namespace as links.
$(DEV_PACKAGES): $(RUN_PACKAGES) requirements/dev.txt
	@echo "Installing development tools..."
	@$(PIP) install --requirement requirements/dev.txt
	@mkdir -p .venv/typing/surefoot
	@ln -sf $(addprefix ../../../,$(LAYERS)) .venv/typing/surefoot
	@touch $@

$(NODE_PACKAGES) $(EXAMPLE_PACKAGES): %/node_modules/.installed: %/package.json %/package-lock.json
	@scripts/require.sh npm >/dev/null
	@echo "Installing Node packages for $*/..."
	@cd $* && npm ci --include=dev --no-audit --no-fund --no-update-notifier
	@touch $@

$(WEB_APP): $(NODE_PACKAGES) $(WEB_SOURCES)
	@echo "Building the web app..."
	@cd frontend && npm run --silent build -- --logLevel warn
