packages:
  - apps/*
  - packages/*
  - tooling/*

onlyBuiltDependencies:
  - esbuild

# It ships prebuilt binaries, so users need no compiler.
ignoredBuiltDependencies:
  - "@photostructure/sqlite"
