# Every change is checked against the server that it builds. Save as .github/workflows/wirecheck.yml.
name: wirecheck
on:
  pull_request:
  push:
    branches: [main]
permissions:
  contents: read

jobs:
  conformance:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5

      - name: Start the server
        run: |
          ./start-your-server --port 4000 >server.log 2>&1 &
          curl --silent --output /dev/null --retry 60 --retry-delay 1 --retry-connrefused http://localhost:4000

      - uses: OWNER/wirecheck@main # pin a commit, since a new case can bring new findings
        with:
          url: http://localhost:4000
          model: MODEL
          baseline: wirecheck-baseline.json

      - uses: actions/upload-artifact@v5
        if: ${{ !cancelled() }}
        with:
          name: wirecheck
          path: |
            wirecheck-report.*
            server.log
