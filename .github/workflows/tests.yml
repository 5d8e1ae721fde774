name: Tests

on:
  pull_request:
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  tests:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: "20"
      # .ci/run gets actionlint through micromamba.
      - uses: mamba-org/setup-micromamba@v3
      # The deploy waits for this job, so it uses only the browsers that the runner has already.
      - run: bash .ci/run
