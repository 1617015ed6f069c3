name: wirecheck
description: Check that an endpoint speaks the Anthropic Messages API, and fail on what is new.
branding: {icon: check-circle, color: green}

inputs:
  url:
    description: The endpoint to test.
    required: true
  model:
    description: The model to ask for. It may be set in pyproject.toml instead.
  api-key:
    description: The endpoint's key, from a secret. A local server usually needs none.
  baseline:
    description: The file of known findings. Without one, every error fails.
  fail-on:
    description: The lowest level that fails the gate, `error` or `warning`.
  upstream-port:
    description: Test a gateway, which expects its backend on this port.
  args:
    description: Further options, quoted as in a shell. Nothing in them is expanded.
  compare-with:
    description: An earlier JSON report. If it exists, the job summary also shows what changed since.
  report:
    description: The path of the report files, without their extensions.
    default: wirecheck-report

outputs:
  status:
    description: 0 if the gate passed, 1 if it failed, 2 if there is no verdict.
    value: ${{ steps.check.outputs.status }}
  errors:
    description: The number of errors, known ones included. Empty if there is no report, as are the rest.
    value: ${{ steps.check.outputs.errors }}
  warnings:
    description: The number of warnings, known ones included.
    value: ${{ steps.check.outputs.warnings }}
  json:
    description: The path of the JSON report.
    value: ${{ steps.check.outputs.json }}
  html:
    description: The path of the HTML report.
    value: ${{ steps.check.outputs.html }}
  junit:
    description: The path of the JUnit report.
    value: ${{ steps.check.outputs.junit }}
  markdown:
    description: The path of the Markdown report.
    value: ${{ steps.check.outputs.markdown }}

# Inputs reach the shell only through `env`: an expression in `run` would become part of the script.
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.13"
        update-environment: false # the job keeps its own Python

    - id: install
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -I -m venv "$RUNNER_TEMP/wirecheck"
        "$RUNNER_TEMP/wirecheck/bin/pip" install --quiet "$GITHUB_ACTION_PATH"
        echo "python=$RUNNER_TEMP/wirecheck/bin/python" >>"$GITHUB_OUTPUT"

    - id: check
      shell: bash
      env:
        PYTHON: ${{ steps.install.outputs.python }}
        WIRECHECK_API_KEY: ${{ inputs.api-key || env.WIRECHECK_API_KEY }}
        INPUT_URL: ${{ inputs.url }}
        INPUT_MODEL: ${{ inputs.model }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_UPSTREAM_PORT: ${{ inputs.upstream-port }}
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_COMPARE_WITH: ${{ inputs.compare-with }}
        INPUT_REPORT: ${{ inputs.report }}
      run: exec "$PYTHON" -I "$GITHUB_ACTION_PATH/action/check.py"
