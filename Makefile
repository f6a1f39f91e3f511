PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check
# A worker that runs out of tests takes some of another's. Many tests start Python, so let it keep
# its bytecode even where the environment says not to.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=worksteal
export PATH := $(PATH):$(CURDIR)/.tools/bin:/usr/sbin

.PHONY: site serve test lint generated tools bench fuzz

site: .venv/site.done
	$(BIN)/python build.py

serve: .venv/site.done
	$(BIN)/python build.py serve

test: lint tools
	$(PYTEST)

lint: .venv/test.done node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	node_modules/.bin/biome check --error-on-warnings
	node_modules/.bin/tsc
	node scripts/bundle.js --check
	$(BIN)/python -m scripts.write_messages --check

# The committed files that are made from others: the shortened client and the list of messages.
generated: .venv/site.done node_modules/.package-lock.json
	node scripts/bundle.js
	$(BIN)/python -m scripts.write_messages

tools:
	sh scripts/install-tools.sh

bench: .venv/test.done
	$(BIN)/python -m benchmarks

# The same tests, with every case that `make test` samples, and the property tests at length.
fuzz: .venv/test.done node_modules/.package-lock.json tools
	$(PYTEST) --hypothesis-profile=fuzz

.venv/site.done: requirements/site.txt requirements/runtime.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(PIP) install -r requirements/site.txt
	$(PIP) install --no-deps --no-build-isolation --editable .
	touch $@

.venv/test.done: .venv/site.done requirements/test.txt requirements/search.txt
	$(PIP) install -r requirements/test.txt
	touch $@

node_modules/.package-lock.json: package-lock.json
	@command -v npm >/dev/null || sh scripts/install-tools.sh
	npm ci
