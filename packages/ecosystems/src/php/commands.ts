import { leadingFlags, words } from "../commands/arguments.ts";
import { byPrefix, launcher, type PrefixRules, testFolders, usual } from "../commands/by-prefix.ts";
import { downloadsWith } from "../commands/general-hazards.ts";
import type { Commands } from "../contract/commands.ts";

export const testValues = words(`-c --configuration --bootstrap -d --log-junit --order-by --random-order-seed --printer
  --cache-directory --coverage-clover --coverage-html --coverage-xml --coverage-cobertura --coverage-filter --processes --env`);

export const stoppingFlags = words("--stop-on-failure --stop-on-error --stop-on-defect --bail");

const testRunner: PrefixRules = {
  kinds: ["test"],
  filters: words("--filter --exclude-filter --testsuite --exclude-testsuite --group --exclude-group --covers --shard"),
  narrowing: words("--dirty --retry --todos"),
  valued: testValues,
  whole: testFolders,
  rewriting: words("--migrate-configuration --generate-baseline"),
  unless: words(`--list-tests --list-test-files --list-groups --list-suites --generate-configuration --init
    --check-version --type-coverage --warm-coverage-cache`),
};

const analyser: PrefixRules = {
  ...usual.typeChecker,
  valued: words("-c --configuration --config -l --level --memory-limit --error-format -a --autoload-file"),
  rewriting: words("-b --generate-baseline --set-baseline --update-baseline --alter"),
  unless: words("-V --init --clear-cache --pro"),
};

const formatter = (flag: string): PrefixRules => ({ ...usual.formatter, needs: [flag] });

/** PHP's tools are scripts, which `php` may be asked to run. */
const toolScript = /^(?:\.\/)?(?:artisan|bin\/phpunit|\S*vendor\/bin\/\S+|\S+\.phar)$/;

export const commands: Commands = {
  tools: [
    byPrefix(["phpunit", "phpunit.phar", "simple-phpunit", "paratest", "pest", "artisan test"], testRunner),
    // Sail runs them in a container.
    byPrefix(["sail test", "sail artisan test", "sail pest", "sail phpunit"], {
      ...testRunner,
      startsMore: () => true,
    }),
    byPrefix(["phpstan analyse", "phpstan analyze", "phpstan.phar analyse"], analyser),
    // With no other word it analyses too.
    {
      commands: ["phpstan"],
      recognise: (args, name) =>
        leadingFlags(args, analyser.valued).rest.length > 0
          ? undefined
          : byPrefix(name, analyser).recognise(args, name),
    },
    byPrefix("psalm", analyser),
    byPrefix("phpcs", { ...usual.linter, unless: words("-i -e --config-set --config-show") }),
    byPrefix("pint", formatter("--test")),
    byPrefix("php-cs-fixer fix", formatter("--dry-run")),
    byPrefix("php-cs-fixer check", { ...usual.formatter, needs: undefined }),
  ],
  launchers: [
    {
      program: /^php[\d.]*$/,
      inner(args) {
        const { flags, rest } = leadingFlags(args, ["-d", "-c"]);
        const onlySets = [...flags.keys()].every((flag) => /^-[dcn]/.test(flag));
        return onlySets && toolScript.test(rest[0] ?? "") ? rest : undefined;
      },
    },
    launcher("composer exec"),
  ],
  passedOn: { filters: words("--filter --testsuite --group --exclude-group") },
  hazardHints: { downloads: [downloadsWith("composer")] },
  mentions: { test: ["phpunit"], typecheck: ["phpstan"], lint: ["phpcs"] },
  choosesProgram: /PHPRC|PHP_INI_SCAN_DIR|COMPOSER/,
};
