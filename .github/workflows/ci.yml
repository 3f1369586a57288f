name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    runs-on: ${{ matrix.system || 'ubuntu-latest' }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        part: [unit, lint, sandbox, built, agents, faults, install, audit]
        node: [20, 24]
        # Bubblewrap has overlays on the later system only.
        include:
          - { part: sandbox, node: 20, system: ubuntu-24.04 }
          - { part: sandbox, node: 24, system: ubuntu-26.04 }
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          package-manager-cache: false
      - run: bash apps/action/set-up-sandbox.sh
      - run: .ci/run "$PART"
        env:
          PART: ${{ matrix.part }}
          CX_THOROUGH: 1

  # Tests that name bubblewrap skip here. Those that ask for the system's own sandbox run under Seatbelt.
  macos:
    runs-on: macos-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm test
      - run: node apps/cli/bin/cx.js demo

  examine:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.event.pull_request.head.sha }}
          fetch-depth: 0
          persist-credentials: false
      - uses: ./
        with:
          # The other jobs run the tests.
          description: false
          comment: false
