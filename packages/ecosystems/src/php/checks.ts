import { words } from "../commands/arguments.ts";
import type { CheckSupport } from "../contract/checks.ts";
import { stoppingFlags } from "./commands.ts";
import { readComposerJson } from "./composer-json.ts";

/** Coverage slows a run down, and PHPUnit 10 fails one that asks for it without a driver. */
const reportFlags =
  words(`--testdox --teamcity --coverage-text --coverage-clover= --coverage-cobertura= --coverage-crap4j=
  --coverage-html= --coverage-php= --coverage-xml= --log-junit= --printer=`);

export const checks: CheckSupport = {
  tools: [
    { commands: ["phpunit", "pest", "artisan test"], drops: [...stoppingFlags, ...reportFlags] },
    { commands: ["phpstan", "phpstan analyse", "phpstan analyze"], drops: ["--error-format="], readsOnlyText: true },
    { commands: ["psalm"], drops: words("--output-format= --shepherd"), readsOnlyText: true },
    { commands: ["phpcs"], drops: ["--report="], readsOnlyText: true },
    { commands: ["php-cs-fixer fix"], kind: "format", reports: ["--dry-run"], readsOnlyText: true },
    { commands: ["php-cs-fixer check"], kind: "format", readsOnlyText: true },
    { commands: ["pint"], kind: "format", reports: ["--test"], readsOnlyText: true },
  ],
  parsers: [
    {
      language: "PHP",
      files: /(?<!\.blade)\.php$/,
      commandFor: async () => ["php", "-d", "display_errors=stderr", "-l"],
    },
  ],
  programFolders: () => ["vendor/bin"],
  // Each package has settings and an autoloader of its own.
  spans: async () => false,
  async lacksDependencies(project, folder, hasPath) {
    const manifest = await readComposerJson(project, folder);
    const needsPackages = Object.keys(manifest?.packages ?? {}).some((name) => name.includes("/"));
    const vendor = manifest?.config?.["vendor-dir"] ?? "vendor";
    const autoloader = `${folder}/${vendor}/autoload.php`.replace(/^\.\//, "");
    return needsPackages && !hasPath(autoloader) && !project.paths.has(autoloader);
  },
};
