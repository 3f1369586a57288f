#!/bin/sh
set -eu

# Trusted publishing signs where a package was built, and npm refuses a package that names another repository or none.
pnpm --recursive exec npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
pnpm changeset publish
