PYTHON ?= python3
export PATH := $(CURDIR)/.venv/bin:$(PATH)
INSTALLED := .venv/.installed

.PHONY: demo test lint typescript-sdk

demo: $(INSTALLED)
	.venv/bin/wirecheck demo

test: $(INSTALLED)
	.venv/bin/pytest -q -n auto

lint: $(INSTALLED)
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy
	.venv/bin/lint-imports

# With it, the tests also check what the rules say of that SDK.
typescript-sdk:
	npm install --prefix .servers/typescript-sdk --silent --ignore-scripts --no-package-lock @anthropic-ai/sdk@1.25.0

$(INSTALLED): pyproject.toml
	$(PYTHON) -m venv .venv
	.venv/bin/pip install --quiet --editable '.[dev]'
	touch $@
