import { existsSync } from "node:fs";
import { join } from "node:path";
import { read, root } from "./pages.ts";

export const linesOf = ({ code }) =>
  code
    .replaceAll("\\\n", "")
    .split("\n")
    .map((line) => line.replace(/\s+# .*/, ""))
    .filter(Boolean);

/** Calls of cx that are only parsed, by the reason. */
const onlyParsed = {
  "needs a seat": /cx (ask|review|study eval|prove(?!.* --test))|--seat|--probe/,
  "needs the network": /https:|--install\b/,
  "is slow": /cx (audit|study)/,
  "starts a server": /cx (ui|mcp)/,
};

/** Lines that would install or build. test/install and test/agents cover what they do. */
const setUp = [
  /^npm install (--global |--prefix )/,
  /^npm install \S*tarballs\//,
  /^micromamba create /,
  /^npx git\+URL /,
  /^(cp|cd|mkdir|export) /,
];

const scriptsOf = (manifest) => Object.keys(JSON.parse(read(manifest)).scripts);

/** Whether a line calls a script or a test of this project that exists. */
function callsOwnScript(line, page) {
  const tests = /\b(?:pnpm|npx) vitest run (\S+)/.exec(line)?.[1];
  if (tests) return existsSync(join(root, tests));
  const manifests = ["package.json", join(page, "../package.json")].filter((path) => existsSync(join(root, path)));
  return manifests.flatMap(scriptsOf).includes(/^(?:npm|pnpm)(?: run)? (\S+)/.exec(line)?.[1]);
}

/** `run`, `parse` or `set-up`. Throws for a line that it does not know. */
export function treatmentOf(line, page) {
  if (/(^| )cx /.test(line)) return Object.values(onlyParsed).some((rule) => rule.test(line)) ? "parse" : "run";
  if (/^CX_OVERRIDE=.* git commit/.test(line)) return "run";
  if (setUp.some((rule) => rule.test(line)) || callsOwnScript(line, page)) return "set-up";
  throw new Error(`${page}: no test knows \`${line}\`. Correct it, or add a rule to test/docs/shell-lines.ts.`);
}
