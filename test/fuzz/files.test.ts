import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Case, InputError } from "@crossexamine/core";
import { checkInstructions, openProject } from "@crossexamine/instructions";
import { BundleRefusal, readBundle } from "@crossexamine/ledger/bundle";
import { parseRepositorySettings, readUserSettings } from "@crossexamine/settings";
import { tempDir } from "@crossexamine/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readToml } from "../../packages/installer/src/agents/codex-approval.ts";
import { agents } from "../../packages/installer/src/agents/index.ts";
import { hookCommands } from "../../packages/installer/src/command.ts";
import { gateBlock, insertGate, replaceGate } from "../../packages/installer/src/git/script.ts";
import { textFile } from "../../packages/ledger/src/bundle/contents.ts";
import { bundleOf, publicKey } from "../../packages/ledger/test/bundle-kit.ts";
import { damaged, oneOf, place, reshaped, textOf } from "./damage.ts";
import { forAll, unlessRefused } from "./for-all.ts";

const instructions = JSON.parse(textOf("packages/instructions/test/fixtures/cases.json")).flatMap(
  ({ files }) => files["AGENTS.md"] ?? [],
);
const markup = ["```", "\n- ", "\n> ", "\n# ", "](", "<!-- cx-ignore -->", "├── ", "`src/", "npm run ", "cd ", "\n@"];

test("a damaged instruction file gives sound Cases that quote their own lines, or an InputError", async () => {
  const manifest = { scripts: { test: "jest" }, dependencies: { react: "1" } };
  const root = tempDir({ "AGENTS.md": "", "package.json": manifest, "pnpm-lock.yaml": "", "src/a.ts": "" });
  const project = { ...(await openProject(root)), search: async () => [] };
  await forAll(100, damaged(instructions, markup), async (text) => {
    writeFileSync(join(root, "AGENTS.md"), text);
    const { cases = [] } = (await unlessRefused(InputError, () => checkInstructions(project))) ?? {};
    for (const found of cases) {
      const { text: quote, source } = Case.parse(found).claim;
      const lines = (await project.readInstructions("AGENTS.md")).split(/\r\n?|\n/);
      expect(lines[source.line - 1]).toContain(quote.replace(/…$/, ""));
    }
  });
});

const damagedJson = (value) =>
  fc.oneof(
    damaged([JSON.stringify(value, null, 2)], ["//", "/*", "*/", "[".repeat(20_000), "\\u0000"]),
    reshaped([value]).map((each) => JSON.stringify(each)),
  );

test("damaged settings of a repository are read or refused with an InputError", () => {
  const settings = { checks: { test: "npm test", lint: "npm run lint" }, hook: { mode: "warn" } };
  expect(parseRepositorySettings(JSON.stringify(settings), "file")).toEqual(settings);
  return forAll(150, fc.tuple(damagedJson(settings), oneOf(["utf8", "utf16le", "latin1"])), ([text, encoding]) =>
    unlessRefused(InputError, () => parseRepositorySettings(Buffer.from(text, encoding), "file")),
  );
});

test("damaged settings of a user are read or refused with an InputError", () => {
  const seat = { transport: "openai", model: "m", baseUrl: "http://127.0.0.1:1/v1", apiKeyEnv: "KEY" };
  const settings = { sandbox: "auto", plugins: ["plugin"], seats: { local: seat } };
  const env = { XDG_CONFIG_HOME: tempDir({ "crossexamine/config.json": settings }) };
  expect(readUserSettings(env)).toEqual(settings);
  return forAll(150, damagedJson(settings), (text) => {
    writeFileSync(join(env.XDG_CONFIG_HOME, "crossexamine/config.json"), text);
    return unlessRefused(InputError, () => readUserSettings(env));
  });
});

const theirs = [{ matcher: "", hooks: [{ type: "command", command: "say done" }] }];
const agentSettings = { model: "m", hooks: { Stop: theirs, AfterAgent: theirs, UserPromptSubmit: [] }, env: {} };

test.each(["claude", "codex", "gemini"])("uninstalling restores any settings of %s that installing accepts", (name) => {
  const { format } = agents[name];
  const command = hookCommands(name, undefined);
  return forAll(100, damagedJson(agentSettings), async (text) => {
    const added = await unlessRefused(InputError, () => format.add("file", text, command));
    if (!added) return;
    expect(format.commands("file", added.after)).toEqual([command.answer, command.answer]);
    expect(format.add("file", added.after, command).after).toBe(added.after);
    expect(format.remove("file", added.after, added.emptyParts)).toBe(text);
  });
});

test("removing the commit gate restores any script", () => {
  const script = '#!/bin/sh\n. "$(dirname "$0")/_/husky.sh"\nnpx commitlint --edit "$1"\n';
  return forAll(100, damaged([script]), (text) => {
    expect(replaceGate(insertGate(text, gateBlock(undefined)), "")).toBe(text);
  });
});

test("Codex's damaged TOML is read or refused with an InputError", () => {
  const path = join(tempDir(), "config.toml");
  return forAll(50, damaged(['a = [1, { b = "c" }]\n[hooks.state."x:stop:0:0"]\nenabled = false\n']), (text) => {
    writeFileSync(path, text);
    return unlessRefused(InputError, () => readToml(path, "hooks", "state"));
  });
});

test("a bundle with any bytes changed, added or cut is refused", () => {
  const archive = Buffer.from(bundleOf([textFile("a.js", "a")]));
  expect(readBundle(archive, publicKey).trees.size).toBe(1);
  // The directory, which is read before any signature, is at the end.
  const offset = fc.oneof(
    place.map((at) => at % archive.length),
    fc.nat(700).map((back) => archive.length - back),
  );
  return forAll(
    300,
    fc.tuple(offset, fc.uint8Array({ maxLength: 4 }), oneOf([0, 1, 2, 4, 1e6])),
    ([at, bytes, cut]) => {
      const changed = Buffer.concat([archive.subarray(0, at), bytes, archive.subarray(at + cut)]);
      if (!changed.equals(archive)) expect(() => readBundle(changed, publicKey)).toThrow(BundleRefusal);
    },
  );
});
