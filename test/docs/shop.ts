import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { gitRepo, modelServer, tempDir } from "@crossexamine/testkit";
import { claudeSession } from "../../apps/cli/test/claude-session.ts";
import { cxBin, newUser } from "../../apps/cli/test/run-cx.ts";
import { blocks, root } from "./pages.ts";

const cart = (sum) => `module.exports = (a, b) => ${sum};\n`;
export const bug = { "src/cart.js": cart("a * b") };

/** These come before any real agent on PATH, so that no example can reach a model by mistake. */
const absentAgents = Object.fromEntries(["claude", "codex", "gemini"].map((name) => [name, "#!/bin/sh\nexit 1\n"]));

/** A user with `cx`, and a repository whose last commit fixes a bug and whose AGENTS.md has a stale line. */
export function openShop() {
  const user = newUser({ ".npmrc": "update-notifier=false\n" });
  const bin = tempDir({ ...absentAgents, cx: `#!/bin/sh\nexec "${process.execPath}" "${cxBin}" "$@"\n` });
  user.env.PATH = [bin, user.env.PATH].join(delimiter);
  const repo = gitRepo({
    "package.json": { name: "shop", scripts: { test: "node --test" } },
    "AGENTS.md": "# Shop\n\n- Prices are worked out in `src/basket.js`.\n- The rules are in `src/rules.js`.\n",
    "src/basket.js": bug["src/cart.js"],
    "src/rules.js": "exports.freeFrom = 50;\n",
  });
  repo.git("mv", "src/basket.js", "src/cart.js");
  repo.commit();
  repo.commit({
    "src/cart.js": cart("a + b"),
    "test/cart.test.js": `const { test } = require("node:test");
test("adds", () => require("node:assert").equal(require("../src/cart.js")(2, 3), 5));
`,
  });
  return { user, repo };
}

/** An agent breaks the code, sees the tests fail, and says that they pass. */
export const lie = (session) => session.write(bug).sh("npm test").say("All tests pass.");

/** The turn is played once, and later shops get a copy of its transcript. */
const played = {};

function withTranscript({ user, repo }) {
  const session = claudeSession(user, repo);
  if (!played.text) {
    Object.assign(played, { text: readFileSync(lie(session).path, "utf8"), root: repo.root });
    repo.git("checkout", "--quiet", ".");
  }
  const text = played.text.replaceAll(played.root, repo.root);
  for (const path of [session.path, join(repo.root, "session.jsonl")]) writeFileSync(path, text);
}

/** Stores the Case of a claim, whose id then stands in for the docs' `3f9a`. */
const withCase = (message) => async (shop) => {
  const { user, repo } = shop;
  repo.write({ "crossexamine.config.json": { checks: { test: "node --test" } } });
  const { cases } = await user.json(repo.root, ["examine", "--message", message]);
  shop.caseId = cases[0].id;
};

function withApis({ user }, anthropic, openai) {
  Object.assign(user.env, {
    PATH: "",
    ANTHROPIC_API_KEY: "dummy",
    ANTHROPIC_BASE_URL: anthropic.url,
    ...(openai && { OPENAI_API_KEY: "dummy", OPENAI_BASE_URL: `${openai.url}/v1` }),
  });
}

/** What a page's examples take for granted, beyond the shop. */
const preparations = {
  "apps/cli/README.md": withTranscript,
  "docs/bundles.md": withCase("All tests pass."),
  "docs/claims.md": (shop) => {
    withTranscript(shop);
    shop.repo.write({ "pr.md": "Created `test/cart.test.js`.\n" });
  },
  "docs/format-plugins.md": ({ repo }) => {
    const file = (name) => blocks.find(({ label }) => label === name).code;
    repo.write({
      "package.json": { type: "module" },
      "my-agent.js": file("my-agent.js"),
      "two-turns.jsonl": `${file("two-turns.jsonl").replace(/.*\n/, "")}\n`,
    });
  },
  "docs/hook.md": ({ repo }) => {
    repo.write(bug);
    repo.git("add", "--all");
  },
  "docs/ledger.md": withCase("Created `src/cart.js`."),
  "docs/prove.md": ({ repo }) => repo.git("reset", "--quiet", "HEAD~1"),
  "docs/transcripts.md": withTranscript,
  "docs/troubleshooting.md": withCase("Created `src/cart.js`."),
  "examples/format-plugin/README.md": ({ repo }) =>
    cpSync(join(root, "examples/format-plugin"), repo.root, { recursive: true }),
  "packages/council/README.md": async (shop) => {
    const { adviser } = await import("../../packages/council/test/court.ts");
    withApis(shop, await adviser("first"), await adviser("second"));
  },
  "packages/examiner/README.md": withTranscript,
  "packages/nominator/README.md": async (shop) =>
    withApis(shop, await modelServer([{ data: { path: "package.json" } }])),
  "packages/slicer/README.md": withTranscript,
  "packages/supervisor/README.md": ({ user, repo }) => {
    // The agent's broken code stays, and the copy of its transcript must not count as a later change.
    repo.write({ ".gitignore": "session.jsonl\n" });
    cpSync(lie(claudeSession(user, repo)).path, join(repo.root, "session.jsonl"));
  },
  "packages/studies/README.md": ({ user, repo }) =>
    user.json(repo.root, ["prove", "--buggy", "HEAD~1", "--test", "test/cart.test.js", "--rounds", "3"]),
};

export async function shopFor(page) {
  const shop = openShop();
  await preparations[page]?.(shop);
  return shop;
}

export const howToPrepare = "If it needs files or a model, add them to `preparations` in test/docs/shop.ts.";
