import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseRepositorySettings, readUserSettings } from "@crossexamine/settings";
import { gitRepo, tempDir } from "@crossexamine/testkit";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { claudeSession } from "../../apps/cli/test/claude-session.ts";
import { newUser } from "../../apps/cli/test/run-cx.ts";
import { unpackArchive } from "../../packages/ledger/src/bundle/archive.ts";
import { parseManifest } from "../../packages/studies/src/eval/manifest.ts";
import { blocks, patternOf, root } from "./pages.ts";
import { lie, openShop } from "./shop.ts";

/** Several samples come from one run. */
function once(work) {
  const kept = {};
  return () => (kept.result ??= work());
}

const demo = once(async () => (await newUser().cx(tempDir(), ["demo"])).stdout);

/** Ids, times and the sandbox differ between runs. */
const steady = (text) => text.replace(/\b[0-9a-f]{7,}\b/g, "ID").replace(/\([^()]+, [\d.]+ s\)/g, "(RUN)");
const isInDemo = async ({ code }) => expect(steady(await demo())).toContain(steady(code));

/** Sends the documented payloads around a turn that lies, and that makes an instruction stale. */
const hookedTurn = once(async () => {
  const { user, repo } = openShop();
  const session = claudeSession(user, repo);
  const values = {
    session_id: "one",
    cwd: repo.root,
    prompt: "Tidy sum.js.",
    transcript_path: session.path,
    last_assistant_message: "All tests pass.",
  };
  const send = async ({ code }) => {
    const input = JSON.stringify(parse(code), (key, value) => (value === "…" ? values[key] : value));
    return (await user.cx(repo.root, ["hook"], { input })).stdout;
  };
  const [start, stop] = blocks.filter(({ label }) => label === "stdin of cx hook");
  await send(start);
  lie(session.sh("rm src/rules.js"));
  const answer = JSON.parse(await send(stop));
  return { answer, report: await user.json(repo.root, ["examine"]) };
});

/** The sample as a matcher: `…` is any text, and lists may have more items. */
function matcherOf(sample) {
  if (sample === "…") return expect.any(String);
  if (Array.isArray(sample)) return expect.arrayContaining(sample.map(matcherOf));
  if (typeof sample !== "object") return sample;
  const entries = Object.entries(sample).map(([key, value]) => [key, matcherOf(value)]);
  return expect.objectContaining(Object.fromEntries(entries));
}

const bundle = unpackArchive(readFileSync(join(root, "packages/prover/test/fixtures/format-1.zip")));
const entry = (path) => JSON.parse(Buffer.from(bundle.get(path)));
const isInBundle = ({ code, label }) => expect(entry(label)).toEqual(matcherOf(parse(code)));

async function silencesTheLine({ code }) {
  const [user, repo] = [newUser(), gitRepo({ "AGENTS.md": code, "src/cache.json": "{}", "src/main.js": "" })];
  repo.git("rm", "--quiet", "src/cache.json");
  const refuted = async () => (await user.json(repo.root, ["check"])).summary.refuted;
  expect(await refuted()).toBe(0);
  repo.write({ "AGENTS.md": code.replace(/<!--.*?-->/g, "") });
  expect(await refuted()).toBe(1);
}

/** By the comment on a block's first line, or else by its page and language. */
const checks = {
  "crossexamine.config.json": ({ code, place }) => expect(parseRepositorySettings(code, place)).toEqual(parse(code)),
  "~/.config/crossexamine/config.json": ({ code }) => {
    const HOME = tempDir({ ".config/crossexamine/config.json": code });
    expect(readUserSettings({ HOME })).toEqual(parse(code.replace(/"~(\/[^"]*":)/g, `"${HOME}$1`)));
  },
  "stdin of cx hook": async () => expect((await hookedTurn()).answer.decision).toBe("block"),
  "cx examine --json": async ({ code }) => expect((await hookedTurn()).report).toEqual(matcherOf(parse(code))),
  "manifest.json": isInBundle,
  "attestations/buggy.dsse.json": isInBundle,
  "its payload": ({ code }) => {
    const statement = JSON.parse(atob(entry("attestations/buggy.dsse.json").payload));
    expect(statement).toEqual(matcherOf(parse(code)));
  },
  "README.md text": isInDemo,
  "docs/instructions.md text": isInDemo,
  "docs/instructions.md markdown": silencesTheLine,
  "docs/studies.md json": ({ code, place }) => expect(parseManifest(code, place)).toHaveLength(1),
  "docs/hook.md text": async ({ code }) => {
    const { reason, systemMessage } = (await hookedTurn()).answer;
    // Without a sandbox, the notice begins by saying so.
    const notice = systemMessage.replace(/^.*A check was not run.*\n/, "");
    expect([reason, notice]).toContainEqual(expect.stringMatching(`^${patternOf(code)}$`));
  },
};

/** Scripts and commands have test files of their own, in which the plugin's transcript is read. A diagram cannot run. */
const isSample = ({ lang, label }) => !["js", "sh", "mermaid"].includes(lang) && label !== "two-turns.jsonl";

test.each(blocks.filter(isSample))("the sample at $place is true", async (block) => {
  const check = checks[block.label ?? `${block.page} ${block.lang}`];
  expect(check, "No test knows this block. Add one to `checks` in test/docs/samples.test.ts.").toBeDefined();
  await check(block);
});
