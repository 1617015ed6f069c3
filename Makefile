PYTHON ?= python3
export PATH := $(CURDIR)/.venv/bin:$(PATH)
INSTALLED := .venv/.installed
NPM_INSTALL := npm install --silent --ignore-scripts --no-package-lock
RECORDED := llama.cpp ollama litellm

.PHONY: demo test lint docs reports bench typescript-sdk

demo: $(INSTALLED)
	.venv/bin/wirecheck demo

test: $(INSTALLED)
	.venv/bin/pytest -q -n auto

lint: $(INSTALLED)
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy
	.venv/bin/mypy action docs/generate.py
	.venv/bin/lint-imports
	.venv/bin/python docs/generate.py --check

docs: $(INSTALLED)
	.venv/bin/python docs/generate.py

# Each of these servers has errors, so its replay ends with status 1.
reports: $(INSTALLED)
	for server in $(RECORDED); do \
		wirecheck replay cassettes/$$server --json reports/$$server.json --markdown reports/$$server.md >/dev/null; \
		test $$? = 1 || exit; \
	done
	.venv/bin/wirecheck compare $(RECORDED:%=reports/%.json) --markdown reports/README.md --html reports/comparison.html

bench: $(INSTALLED)
	$(NPM_INSTALL) --prefix .servers/llmprobe llmprobe@0.6.12
	.venv/bin/python -m benchmarks

# With it, the tests also check what the rules say of that SDK.
typescript-sdk:
	$(NPM_INSTALL) --prefix .servers/typescript-sdk @anthropic-ai/sdk@1.25.0

$(INSTALLED): pyproject.toml
	$(PYTHON) -m venv .venv
	.venv/bin/pip install --quiet --editable '.[dev]'
	touch $@

include servers/gateways.mk
