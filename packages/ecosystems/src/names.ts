// The hook needs these words at the start and the end of every turn, so this file imports nothing.

/** Installed packages and caches, which snapshots leave out even where a .gitignore forgets them. */
export const alwaysIgnored = ["node_modules", ".venv", "__pycache__", ".pytest_cache"];

/** Test runners look for tests even inside `.git`, but pass over a folder of this name. */
export const unsearchedFolder = "node_modules";

/**
 * The stems of tools' names that hold no plain word for a check, such as "test" or "lint". A message with neither is
 * taken to claim no check. A test compares this list with the catalogue.
 */
export const toolStems =
  "\\b(?:ava|borp)\\b|tsc|tsgo|tsup|mypy|pyright|pyrefly|tox|phpstan|psalm|phpcs|\\bp(?:es|in)t\\b|php-cs|ruff|flake8|clippy|biome|golangci|rubocop|standardrb|rails|\\bsrb\\b|\\bsteep\\b|jest|mocha|webpack|mvn|gradle|detekt|kotlinc|ninja|clang-tidy|(?:dart|flutter) analyze|busted|\\bbats\\b|pre-commit|\\bprek\\b|\\bnox\\b|spotbugs|credo|dialyzer|coveralls";

/** Matches a simple command that plainly changes no file. A test compares it with `effectOf`, which knows many more. */
export const plainRead =
  /^(?:cd|pwd|ls|tree|cat|head|tail|nl|wc|grep|rg|echo|which|file|stat|du|diff|cut|tr|jq|true|sed -n(?!.* -[i-])|find(?!.* -(?:delete|exec|ok|fprint))|git (?:status|diff|log|show|blame|grep|branch|ls-files|rev-parse))(?: |$)/;
