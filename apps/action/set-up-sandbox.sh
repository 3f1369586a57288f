#!/usr/bin/env bash
# Gives one of GitHub's own Linux runners a working bubblewrap. Any other machine is its owner's to set up.
set -u
[[ "${RUNNER_OS:-}" == Linux && "${RUNNER_ENVIRONMENT:-github-hosted}" == github-hosted ]] || exit 0

works() { bwrap --unshare-all --ro-bind / / true 2>/dev/null; }
as_root() { if ((EUID == 0)); then "$@"; else sudo -n "$@"; fi; }

if ! command -v bwrap >/dev/null; then
  as_root apt-get update -qq
  as_root apt-get install -qq --yes --no-install-recommends bubblewrap >/dev/null
fi
# Ubuntu 24.04 denies user namespaces to programs that have no AppArmor profile.
works || as_root sysctl --quiet --write kernel.apparmor_restrict_unprivileged_userns=0
works || echo "::warning::bubblewrap does not work on this runner."
