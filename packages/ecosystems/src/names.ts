// The hook looks for these words at every stop of an agent, so this file imports nothing.

/**
 * The stems of tools' names that hold no plain word for a check, such as "test" or "lint". A message with neither is
 * taken to claim no check. A test compares this list with the catalogue.
 */
export const toolStems =
  "tsc|tsgo|tsup|mypy|pyright|pyrefly|tox|phpstan|ruff|flake8|clippy|biome|golangci|rubocop|jest|mocha|webpack|mvn|gradle";
