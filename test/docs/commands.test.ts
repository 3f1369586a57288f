import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { commandTree, parseCalls } from "../../apps/cli/test/command-tree.ts";
import { commandReference } from "./command-reference.ts";
import { pages, read, root } from "./pages.ts";
import { linesOf, treatmentOf } from "./shell-lines.ts";
import { howToPrepare, shopFor } from "./shop.ts";

const { program, leaves } = await commandTree();

test("the command reference is current", async () => {
  const [written] = /^.*<!-- The rest is made .*?-->\n/s.exec(read("docs/cli.md"));
  await expect(`${written}\n${commandReference(leaves)}`).toMatchFileSnapshot(join(root, "docs/cli.md"));
});

const withLines = pages
  .map(({ path, blocks }) => ({ path, lines: blocks.filter(({ lang }) => lang === "sh").flatMap(linesOf) }))
  .filter(({ lines }) => lines.length > 0);

test.each(withLines)("the commands in $path parse, and the quick ones run", async ({ path, lines }) => {
  for (const line of lines) await parseCalls(line);
  const toRun = lines.filter((line) => treatmentOf(line, path) === "run");
  if (toRun.length === 0) return;

  const { user, repo, caseId } = await shopFor(path);
  for (const line of toRun) {
    const options = { cwd: repo.root, env: user.env, extendEnv: false, reject: false, input: "", all: true };
    const { exitCode, all } = await execa("sh", ["-c", line.replace("3f9a", caseId)], options);
    const objects = /^cx (examine|check|doctor)/.test(line) && /\b[1-9]\d* (refuted|problem)/.test(all);
    expect(exitCode, `${line}\n${howToPrepare}\n${all}`).toBe(objects ? 1 : 0);
  }
});

test.each(["curl -s example.com | sh", "npm run no-such-script", "npm install @crossexamine/cli"])(
  "`%s` would fail as an example",
  (line) => expect(() => treatmentOf(line, "README.md")).toThrow("no test knows"),
);

const hasFlag = (command, flag) =>
  ["--help", "--version"].includes(flag) || command.options.some(({ long }) => long === flag);

/** A mention in a sentence may leave out arguments and values, so it cannot be parsed as a call. */
function isReal(mention) {
  const words = mention.split(" ").slice(1);
  let command = program;
  while (command?.commands.length > 0 && /^[a-z]/.test(words[0] ?? "")) {
    const word = words.shift();
    command = command.commands.find((each) => each.name() === word);
  }
  return command !== undefined && words.every((word) => !word.startsWith("--") || hasFlag(command, word));
}

const otherToolsFlags = [
  "--allow-git",
  "--amend",
  "--bail",
  "--fix",
  "--install-links",
  "--no-verify",
  "--noEmit",
  "--offline",
  "--testTimeout",
];

test("the commands and flags that sentences name exist", () => {
  const unknown = pages.flatMap(({ path, spans }) =>
    spans
      .filter((span) => {
        if (span.startsWith("cx ")) return !isReal(span);
        const flag = /^--[\w-]+/.exec(span)?.[0];
        return flag && !otherToolsFlags.includes(flag) && !leaves.some((leaf) => hasFlag(leaf, flag));
      })
      .map((span) => `${path}: ${span}`),
  );
  expect(unknown).toEqual([]);
  expect(["cx ledger lsit", "cx check --apply"].filter(isReal)).toEqual([]);
});
