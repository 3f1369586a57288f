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
  - "@ast-grep/lang-elixir"
  - "@ast-grep/lang-go"
  - "@ast-grep/lang-java"
  - "@ast-grep/lang-php"
  - "@ast-grep/lang-python"
  - "@ast-grep/lang-ruby"
  - "@ast-grep/lang-rust"
