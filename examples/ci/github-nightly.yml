# A provider is checked every night, and compared with the night before. Save as .github/workflows/provider.yml.
name: provider
on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:
permissions:
  contents: read

jobs:
  conformance:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5

      - uses: actions/cache/restore@v4
        with:
          path: last-night.json
          key: wirecheck-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: wirecheck-

      - id: wirecheck
        uses: OWNER/wirecheck@main # pin a commit, since a new case can bring new findings
        with:
          url: https://provider.example
          model: MODEL
          api-key: ${{ secrets.PROVIDER_API_KEY }}
          baseline: provider-baseline.json
          compare-with: last-night.json
          args: --budget 300000 --jobs 4

      - id: keep
        name: Keep a report that has a verdict
        if: ${{ !cancelled() && steps.wirecheck.outputs.json && steps.wirecheck.outputs.status != '2' }}
        run: cp wirecheck-report.json last-night.json

      - uses: actions/cache/save@v4
        if: ${{ !cancelled() && steps.keep.outcome == 'success' }}
        with:
          path: last-night.json
          key: wirecheck-${{ github.run_id }}-${{ github.run_attempt }}

      - uses: actions/upload-artifact@v5
        if: ${{ !cancelled() }}
        with:
          name: wirecheck
          path: wirecheck-report.*
