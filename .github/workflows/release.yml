name: Release

on:
  push:
    branches: [main]

permissions:
  contents: read

concurrency: release

jobs:
  # Opens a pull request that applies the changesets, and publishes once that is merged. For that, name this workflow as
  # each package's trusted publisher on npm, and set the variable NPM_TRUSTED_PUBLISHING to true. A package that npm does
  # not know yet can have no trusted publisher, so its first release needs the secret NPM_TOKEN.
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write
      pull-requests: write
      id-token: write
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm install --global pnpm@10.34.9
      - run: npm run setup
      # Version 2 of this action needs a changesets CLI that does not run on Node 20.
      - uses: changesets/action@v1
        with:
          version: pnpm version:apply
          publish: ${{ (vars.NPM_TRUSTED_PUBLISHING == 'true' || secrets.NPM_TOKEN != '') && 'sh .github/publish.sh' || '' }}
        env:
          GITHUB_TOKEN: ${{ github.token }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
