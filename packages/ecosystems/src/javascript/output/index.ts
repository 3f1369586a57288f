import type { Output } from "../../contract/output.ts";
import { readAva } from "./ava.ts";
import { readBiome } from "./biome.ts";
import { readBunTest } from "./bun-test.ts";
import { readDeno } from "./deno.ts";
import { endings } from "./endings.ts";
import { readEslint } from "./eslint.ts";
import { readJest } from "./jest.ts";
import { readMocha } from "./mocha.ts";
import { readNext } from "./next.ts";
import { readNodeSpec } from "./node-spec.ts";
import { readNodeTap } from "./node-tap.ts";
import { readNodeTest } from "./node-test.ts";
import { readOxlint } from "./oxlint.ts";
import { readPlaywright } from "./playwright.ts";
import { readPrettier } from "./prettier.ts";
import { prefixes, readTaskResults } from "./tasks.ts";
import { readTsc } from "./tsc.ts";
import { readVite } from "./vite.ts";
import { readVitest } from "./vitest.ts";
import { readWebpack } from "./webpack.ts";

/** Not a relative or absolute path, and none of the usual aliases for a project's own source. */
const packageSpecifier = /['"](?!\.\.?[/'"]|\/|[@~]\/|#|file:)/;

export const output: Output = {
  ...endings,
  readers: [
    ...[
      readAva,
      readBunTest,
      readDeno,
      readJest,
      readMocha,
      readNodeSpec,
      readNodeTap,
      readNodeTest,
      readPlaywright,
      readVitest,
    ],
    ...[readBiome, readEslint, readOxlint, readPrettier, readTsc, readNext, readVite, readWebpack],
  ],
  readTaskResults,
  prefixes,
  lacks: {
    network: [/\bENOTCACHED\b|error sending request for url|JSR package \w+ for '[^']*' failed to load/],
    service: [/PrismaClientInitializationError/],
    tool: [/could not determine executable|unsupported.engine|NODE_MODULE_VERSION/],
    dependency: [
      new RegExp(`(?:cannot find (?:module|package)|can't resolve|resolve(?: import)?:?) ${packageSpecifier.source}`),
      /(?:find module|resolve(?: import)?) ['"][^'"]*(?:node_modules|\/(?:dist|build|\.next)\/|generated|\.node['"])/,
      /need to install type definitions|has not been built from source|failed to load url (?![./])|resolve entry for package/,
      /cannot find type definition file|could not find a declaration file|cannot find native binding|did not initialize yet/,
      /ERR_PNPM_(?:NO_OFFLINE|OUTDATED|FETCH)/,
    ],
    usage: [
      /missing script|ERR_PNPM_(?:RECURSIVE_RUN_)?NO_|couldn't find a script|script not found|no test specified/,
      /^Task not found: |no test modules found|could not find task|^Could not find '|couldn't find (?:an? )?(?:eslint|config|package\.json)/,
      /error TS(?:5\d{3}|6053|18003)|no projects matched/,
    ],
  },
  // A type error quotes the code's own names, such as a missing property `token`.
  harmless: /\berror TS(?!2307|2688|258\d|259\d|7016|[56]\d{3}|18003)\d+:/,
  bareAssertion: /expected \w+ to be (?:truthy|falsy|ok)|false == true|Failed|Assertion failed/,
  boilerplate: /^(?:npm (?:error|ERR!)|\s*at |>|\s*ELIFECYCLE|Node\.js v)/,
};
