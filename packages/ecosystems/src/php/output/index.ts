import type { Output } from "../../contract/output.ts";
import { anyOf } from "../../output/lines.ts";
import { readFatalErrors, readPhpcs, readPhpstan, readPsalm } from "./diagnostics.ts";
import { readPest, readUncaught } from "./pest.ts";
import { readPhpunit } from "./phpunit.ts";

const scriptFailed = /^Script .{1,900} (?:handling the \S+ event returned with error code|was called via)/m;

export const output: Output = {
  readers: [readPhpunit, readPest, readPhpstan, readPsalm, readPhpcs],
  lastReaders: [readFatalErrors, readUncaught],
  // Composer stops at the first command that fails, and says so last.
  endedWell: ([program], output) => program === "composer" && !scriptFailed.test(output),
  boilerplate: scriptFailed,
  lacks: {
    dependency: [
      // The autoloader is also in the stack of any fault in a file that it loads.
      /vendor\/autoload\.php(?:\): failed to open|' \(include_path)|cannot open .{1,300}vendor\/autoload\.php/,
      /Composer detected issues in your platform|set up the project dependencies/,
    ],
    tool: [
      /could not find driver|requires (?:the )?(?:PHP|ext-|"\w+" extension)|extension \S+ is (?:required|not loaded)/,
      /no code coverage driver|code coverage driver not available|could not open input file/,
    ],
    variable: [/no application encryption key/],
    file: [/Vite manifest not found|database file at path/],
    resource: [/allowed memory size of|reached configured PHP memory limit/],
    usage: [
      /(?:command|script) "[^"]+" is not defined|could not find a composer\.json|at least one path must be specified/,
    ],
  },
  // The names of tests, which may well speak of errors.
  harmless: anyOf(/^\d+\) [\w\\]+::\w+/, /^ {2}⨯ /, /^ {3}FAILED {2}[\w\\]+ > /),
};
