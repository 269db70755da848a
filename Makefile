# Every target does its own set-up. It needs Python 3.11 or later, Node 20 or later, and make.

PYTHON ?= python3
ADDRESS ?= 127.0.0.1:8000
# The browsers that the main end-to-end tests run in. CI adds firefox.
export BROWSERS ?= chromium
# The tests that `make test` leaves out, by their markers. CI leaves out fewer.
WITHOUT ?= thorough or other_browsers
export NO_MKDOCS_2_WARNING := 1
# Many container images set this. The tests start hundreds of Pythons, which would each compile anew.
unexport PYTHONDONTWRITEBYTECODE

BIN := .venv/bin
VENV := .venv/.ready
NODE := node_modules/.ready
WIDGET := pysrc/divisor_game/assets/divisor-game.js
WHEEL := .build/wheel/.ready
WIDGET_SOURCES := $(shell find widget pysrc/divisor_game tooling -type f -not -name '*.pyc' -not -path '*/assets/*') \
	pysrc/mkdocs_divisor_game/attributes.py

.PHONY: serve site check test lint units format wheel bench test-browsers screenshot pins browsers

serve: $(WHEEL)
	$(BIN)/mkdocs serve --livereload --dev-addr $(ADDRESS)

site: $(WHEEL)
	$(BIN)/mkdocs build --strict

# Everything that needs no browser and no package build.
check: lint units site
	$(BIN)/pytest -n 2 -q -m "not slow"

test: lint units site browsers
	$(BIN)/pytest -n 2 --dist loadfile --no-loadscope-reorder -q -m "not ($(WITHOUT))"

units: site
	rm -rf .build/unit
	npx esbuild tests/unit/*.test.js --bundle --platform=node --format=esm --log-level=warning \
		--outdir=.build/unit
	node --test --test-reporter=dot .build/unit/*.js

lint: $(WIDGET)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	npx biome ci --error-on-warnings
	npx tsc
	npx tsc -p tooling/hooks

format: $(VENV)
	$(BIN)/ruff check --fix-only --quiet
	$(BIN)/ruff format
	npx biome check --write

wheel: $(VENV)
	$(BIN)/python -m build --no-isolation --sdist --wheel

bench: site browsers
	npm ci --prefix bench --ignore-scripts
	$(BIN)/python -m bench

test-browsers: site
	@command -v WebKitWebDriver >/dev/null && command -v xvfb-run >/dev/null || { echo "Install webkit2gtk-driver, xvfb and xauth."; exit 1; }
	$(BIN)/python -m tooling.browsers oldest-firefox
	xvfb-run -a -s "-screen 0 1280x1024x24" $(BIN)/pytest -q tests/test_other_browsers.py

screenshot: site browsers
	$(BIN)/python -m tooling.screenshot

pins: $(VENV)
	.build/uv/bin/uv pip compile -q --universal --python $(BIN)/python --python-version 3.13 \
		--no-header --no-annotate tooling/requirements.in -o tooling/requirements.txt

browsers: $(VENV)
	$(BIN)/python -m tooling.browsers $(BROWSERS)

$(WIDGET): $(WIDGET_SOURCES) $(NODE) | $(VENV)
	$(BIN)/python -m tooling.assets

# The site offers this wheel. Its widget has just been built, so the build hook is left out.
$(WHEEL): $(WIDGET) $(wildcard pysrc/mkdocs_divisor_game/*.py) README.md
	rm -rf $(@D)
	$(BIN)/python -m hatchling build --target wheel --no-hooks --directory $(@D)
	@touch $@

$(VENV): tooling/requirements.txt pyproject.toml | $(NODE)
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || { echo "Install Python 3.11 or later."; exit 1; }
	$(PYTHON) tooling/environment.py
	@touch $@

$(NODE): package-lock.json
	@node -e 'process.exit(+(parseInt(process.versions.node) < 20))' && command -v npm >/dev/null || { echo "Install Node.js 20 or later, with npm."; exit 1; }
	npm ci --include=dev --ignore-scripts
	@touch $@
