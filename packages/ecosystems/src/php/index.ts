import { words } from "../commands/arguments.ts";
import { byPrefix, testFolders, usual } from "../commands/by-prefix.ts";
import { downloadsWith } from "../commands/general-hazards.ts";
import { callOfOneTask } from "../commands/task-calls.ts";
import type { Ecosystem } from "../contract/ecosystem.ts";
import { readPhpunit } from "./output.ts";

export const php: Ecosystem = {
  name: "php",
  checks: async () => (await import("./checks.ts")).checks,
  source: {
    extensions: ["php"],
    lineComment: "//",
    importLine: /^(?:use|require|include)(?:_once)?\b/,
    testLines: { declares: /\b(?:it|test)\(/ },
    testFiles: /[^/]{0,255}Tests?\.php/,
    readsEnvironment: /\bgetenv\(|\$_ENV\[/,
  },
  commands: {
    tools: [
      byPrefix(["phpunit", "artisan test"], {
        kinds: ["test"],
        filters: words("--filter --testsuite --group"),
        whole: testFolders,
      }),
      byPrefix(["phpstan analyse", "phpstan analyze"], {
        ...usual.typeChecker,
        valued: words("-c -l --level --memory-limit"),
      }),
    ],
    launchers: [
      {
        program: /^php$/,
        inner: (args) => (/^(?:artisan$|(?:\.\/)?vendor\/bin\/)/.test(args[0] ?? "") ? args : undefined),
      },
    ],
    hazardHints: { downloads: [downloadsWith("composer")] },
    mentions: { test: ["phpunit"], typecheck: ["phpstan"] },
  },
  taskRunners: [
    {
      name: "composer",
      programs: ["composer"],
      // `composer validate` and `composer check-platform-reqs` are Composer's own commands.
      readCall: (_, args) => (/^(?:validate|check-)/.test(args[0] ?? "") ? undefined : callOfOneTask(args)),
    },
  ],
  output: { readers: [readPhpunit], lacks: { dependency: [/vendor\/autoload\.php/] } },
  manifests: { names: ["composer.json"], lockfiles: ["composer.lock"] },
  vocabulary: { programs: { common: ["php"], interpreters: ["php"], readers: ["phpunit"] } },
};
