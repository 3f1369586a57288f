import { gitRepo } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { checkIn, messagesOf, placesOf, pnpmProject, repoWith } from "./support.ts";

const start = "# Guide\n\nStart at `src/app.ts`. Storage is in `src/db.ts`. See `docs/setup.md`.\n\n";
const files = { "src/app.ts": "", "src/db.ts": "", "docs/setup.md": "# Setup\n", "data/seed.json": "[]\n" };

async function refutations(text, more = {}) {
  return messagesOf(await checkIn(gitRepo({ ...files, ...more, "AGENTS.md": `${start}${text}\n` }).root));
}

const listing = (entry) => `- \`src/app.ts\`: the entry\n- \`data/seed.json\`: seed rows\n- ${entry}`;
const layout = "```\nsrc/\n├── app.ts\n├── db.ts\n└── widget.ts\n```";

test.for([
  [listing("`data/queue.json`: pending jobs"), " (runtime)"],
  [listing("`data/queue.json`: pending jobs"), ", only present during an import"],
  [listing("`src/queue.ts`: the queue"), ", ripped out in spring"],
  [listing("`src/queue.ts`: the queue"), ", now defunct"],
])("%j is refuted, but not with %j", async ([text, words]) => {
  expect(await refutations(text)).toHaveLength(1);
  expect(await refutations(text + words)).toEqual([]);
});

test("a name that starts with a stand-in is no file", async () => {
  expect(await refutations(listing("**notes.md**: one for each person"))).toHaveLength(1);
  expect(await refutations(listing("**[person]notes.md**: one for each person"))).toEqual([]);
});

test("a script that is started by its bare name comes from the PATH", async () => {
  const script = { "sign.sh": "", "tools/seed.py": "" };
  expect(await refutations("```sh\npython signer.py --all\n```", script)).toHaveLength(1);
  expect(await refutations("```sh\nsigner.py --all\n```", script)).toEqual([]);
});

test("a sample layout is not refuted", async () => {
  expect(await refutations(`The code:\n\n${layout}`)).toHaveLength(1);
  expect(await refutations(`The code, for illustration:\n\n${layout}`)).toEqual([]);
});

test("the instruction files of committed dependencies are not ours", async () => {
  expect(await refutations("", { "mix.exs": "", "deps/tiny/AGENTS.md": "See [notes](notes.md).\n" })).toEqual([]);
});

test.for([
  ["The partner repository `billing-api` documents its side in its own `docs/protocol.md`.", 0],
  ["See `docs/protocol.md` in the `billing-api` repo.", 0],
  ["Our side is documented in `docs/protocol.md`.", 1],
])("a rename here says of %j that %i lines are stale", async ([line, count]) => {
  const repo = gitRepo({ ...files, "docs/protocol.md": "# Ours\n", "AGENTS.md": `${start}${line}\n` });
  repo.git("mv", "docs/protocol.md", "docs/wire.md");
  repo.commit();
  expect(messagesOf(await checkIn(repo.root))).toHaveLength(count);
});

test("a non-breaking space hides no claim", async () => {
  const manifest = { "package.json": { name: "shop", scripts: { build: "tsc" } } };
  expect(await refutations("Run `npm\u00A0run\u00A0deploy`.", manifest)).toEqual(
    await refutations("Run `npm run deploy`.", manifest),
  );
});

test("a diagram of a folder that many places have is a sample", async () => {
  const drawing = "```\n_files/\n├── app.ts\n├── db.ts\n└── widget.ts\n```";
  const lesson = (name) => ({ [`${name}/_files/app.ts`]: "", [`${name}/_files/db.ts`]: "" });
  expect(await refutations(drawing, lesson("one"))).toHaveLength(1);
  expect(await refutations(drawing, { ...lesson("one"), ...lesson("two"), ...lesson("six") })).toEqual([]);
});

test("a bare name under a folder that no checkout has is that folder's file", async () => {
  const [entry, notes] = ["- `changelog.md`: release notes", { "CHANGELOG.md": "" }];
  expect(await refutations(`## Notes\n\n${entry}`, notes)).toHaveLength(1);
  expect(await refutations(`## Notes\n\nThe script fetches into \`captured/docs/\`:\n\n${entry}`, notes)).toEqual([]);
});

test("a subagent's folder of notes may be cleared, but not its folder of code", async () => {
  const agent = { ".claude/agents/finder.md": "Search `notes/shared/` first.\n\nSearch `src/jobs/` next.\n" };
  const repo = gitRepo({ ...files, ...agent, "notes/shared/plan.md": "# Plan\n", "src/jobs/mail.ts": "send();\n" });
  repo.git("rm", "-rq", "notes", "src/jobs");
  repo.commit();
  expect(messagesOf(await checkIn(repo.root))).toEqual([expect.stringContaining("src/jobs/")]);
});

test("the place where an agent looks for commands stays true when the last command is removed", async () => {
  const text = `${start}Commands are in \`.claude/commands/\`.\n\nShip with \`.claude/commands/ship.md\`.\n`;
  const command = ".claude/commands/ship.md";
  const { root } = repoWith({ ...files, "AGENTS.md": text, [command]: "Ship it.\n" }, { [command]: null });
  expect(placesOf(await checkIn(root))).toEqual(["AGENTS.md:7"]);
});

test("a record of recent results speaks of the past", async () => {
  const entries = listing("`src/queue.ts`: the queue");
  expect(await refutations(`## Modules\n\n${entries}`)).toHaveLength(1);
  expect(await refutations(`## Recent test results\n\n${entries}`)).toEqual([]);
});

test("another package manager in a command for the agent only warns", async () => {
  const text = "Run `npm install` first.\n";
  const cases = await checkIn(gitRepo({ ...pnpmProject(), "AGENTS.md": text, ".claude/commands/start.md": text }).root);
  expect(placesOf(cases)).toEqual(["AGENTS.md:1"]);
  expect(placesOf(cases, "warning")).toEqual([".claude/commands/start.md:1"]);
});
