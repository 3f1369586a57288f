packages:
  - apps/*
  - packages/*
  - tooling/*

onlyBuiltDependencies:
  - esbuild

# They ship prebuilt binaries, so users need no compiler.
ignoredBuiltDependencies:
  - "@parcel/watcher"
  - "@photostructure/sqlite"
  - "@ast-grep/lang-python"
