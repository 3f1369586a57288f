name: Crossexamine

on:
  pull_request:
    types: [opened, edited, synchronize, reopened, ready_for_review]

permissions:
  contents: read
  pull-requests: write

concurrency:
  group: crossexamine-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  examine:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          # With the head itself, annotations stand on the right lines.
          ref: ${{ github.event.pull_request.head.sha }}
          # History tells a stale instruction from one that was never true.
          fetch-depth: 0
          persist-credentials: false

      - uses: actions/setup-node@v6
        with:
          node-version: 24

      # Install whatever your tests need. They run offline.
      - run: npm ci

      # Name the repository that hosts Crossexamine, and a commit of it.
      - uses: OWNER/crossexamine@COMMIT
        with:
          review: ${{ !github.event.pull_request.draft }}
        env:
          # Optional. With a key, a seat hunts for regressions.
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
