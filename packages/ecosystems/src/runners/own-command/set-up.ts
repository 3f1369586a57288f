import type { JUnitCase } from "../../output/junit.ts";
import { indentOf } from "../../output/lines.ts";

/** What test frameworks call the code that runs around a test. */
const hook =
  /(?:set_?up|tear_?down)(?:_?(?:all|class|file|suite|module|method|once|with_?error))?|(?:before|after)_?(?:each|all|class|suite)/
    .source;

/** The report gives a hook's failure a name of its own. */
const hookAsTest = new RegExp(
  `^(?:${hook}|initializationError|classMethod|loading \\S+)$|\\((?:${hook})\\)$|\\b(?:before|after)_(?:each|all)$|"(?:before|after) (?:each|all)" hook`,
  "i",
);
/** The fault says where it happened, in words or by a frame of its stack. */
const hookInFault = new RegExp(
  `hookFailed|failed on (?:setup|teardown)|collection failure|(?:${hook}) hook|^(?:OneTime)?(?:${hook}) ?:|from function \`(?:${hook})'|^\\s{0,40}at .{0,200}\\.(?:${hook}|\\.ctor|Dispose)\\(`,
  "im",
);
/** A line that opens a hook. */
const opensHook = new RegExp(
  `^\\s*(?:(?:override|public|private|protected|static|async|class|def|func|function|fun|sub|void) ){0,4}(?:\\w+\\.){0,2}(?:${hook}|before|after)\\b`,
  "i",
);

/** The line and those that open the blocks around it, as far as indentation shows. */
function linesAround(line: number, lines: readonly string[]): string[] {
  const around: string[] = [];
  for (const text of lines.slice(0, line).reverse()) {
    const inner = around.at(-1);
    if (/\w/.test(text) && (inner === undefined || indentOf(text) < indentOf(inner))) around.push(text);
  }
  return around;
}

/** Whether a test failed before or after its own body. `failedAt` are the lines of `source` that its fault names. */
export function failedInSetUp({ name, fault }: JUnitCase, failedAt: readonly number[], source: string): boolean {
  if (name === "" || hookAsTest.test(name)) return true;
  if (fault && hookInFault.test([fault.type, fault.message, fault.text].join("\n"))) return true;
  const lines = source.split("\n");
  return failedAt.some((line) => linesAround(line, lines).some((text) => opensHook.test(text)));
}
