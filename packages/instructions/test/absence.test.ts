import { join } from "node:path";
import { gitRepo, tempDir } from "@crossexamine/testkit";
import { findRepository, snapshotOfRevision } from "@crossexamine/verifier";
import { describe, expect, test } from "vitest";
import { check, checkIn, messagesOf, pnpmProject } from "./support.ts";

const project = {
  ...pnpmProject({ scripts: { build: "tsc" }, devDependencies: { vitest: "^4.0.0" } }),
  "src/index.ts": "",
  "src/cart/total.ts": "",
  "src/cart/price-rules.ts": "",
  "docs/setup.md": "",
};

const objections = (cases) =>
  cases.map(({ verdict }) => verdict).filter((verdict) => ["refuted", "warning"].includes(verdict));

function withLongHistory(files) {
  const repository = gitRepo({ ...project, ...files });
  for (const version of [1, 2, 3, 4]) repository.commit({ "src/index.ts": `// ${version}\n` });
  return repository;
}

describe("a thing that no commit removed", () => {
  test.for([
    // The text, then its verdict without a history and with a long one.
    ["Start with [the guide](manual/guide.md).", "refuted", "refuted"],
    ["Start with [the guide](/manual/guide.md).", "refuted", "refuted"],
    ["See `docs/release.md`.", "refuted", "refuted"],
    ["Run `pnpm run lint`.", "refuted", "refuted"],
    ["Tests use Jest.", "refuted", "refuted"],
    ["Sums are in `src/total.ts`.", "refuted", "refuted"],
    ["Sums are in `src/cart/total.tsx`.", "refuted", "refuted"],
    ["Prices are in `src/cart/price-rules-table.ts`.", "refuted", "refuted"],
    ["Tax is in `src/cart/tax.ts`.", "refuted", "refuted"],
    ["Follow the pattern from `src/cart/tax.ts`.", "refuted", "warning"],
    ["Rates are in `src/cart/rates.json`.", "warning", "warning"],
    ["- `total.ts` sums\n- `tax.ts` taxes", "refuted", "refuted"],
    ["- **total.ts**: sums\n- **tax.ts**: taxes", "refuted", "refuted"],
    ["| Topic | File |\n|-|-|\n| Releases | `docs/release.md` |", "refuted", "refuted"],
    ["Releases follow `docs/release.md` closely.", "warning", "warning"],
    ["- `src/cart/` sums\n- `src/tax/` taxes", "refuted", "warning"],
    ["- `cart/` sums\n- `tax/` taxes", "warning", "warning"],
    ["Create `notes.md` first.\n\nSee `docs/notes.md`.", "warning", "warning"],
    ["Run `node tools/load.js`.", "refuted", "warning"],
    ["Tax is in `src/billing/tax.ts`.", "warning", "warning"],
    ["Sums are in `total.ts`.\n\nTax is in `tax.ts`.", "warning", "warning"],
    ["Dates go through `dayjs`.", "warning", "warning"],
    ["Sums are in `total.ts`. Dates go through `dayjs`.", "refuted", "warning"],
    ["## Stack\n\n- Vitest\n- Zustand", "warning", "warning"],
    ["The build generates `src/cart/tax.ts`.\n\nTax is in `src/cart/tax.ts`.", "warning", "warning"],
  ])("%s", async ([text, withoutHistory, withHistory]) => {
    const files = { "AGENTS.md": `${text}\n` };
    expect(objections(await check({ ...project, ...files }))).toEqual([withoutHistory]);
    expect(objections(await checkIn(withLongHistory(files).root))).toEqual([withHistory]);
  });

  test("a layout that is true in places is a plan if much of it is absent, and stale if little is", async () => {
    const layout = (...absent) =>
      ["```", "src/", ...absent.flatMap((name) => [`  ${name}.ts`, "  index.ts", "  cart/"]), "```"].join("\n");
    const verdicts = async (text) => new Set(objections(await check({ ...project, "AGENTS.md": text })));
    expect(await verdicts(layout("auth", "mail"))).toEqual(new Set(["refuted"]));
    expect(await verdicts(layout("auth", "mail", "jobs", "tax", "users", "stock", "admin"))).toEqual(
      new Set(["warning"]),
    );
  });

  test.for([
    ["a file", "# Shop", "tax.ts", "refuted"],
    ["a folder, which may be empty", "# Shop", "tax/", "warning"],
    ["a file under a plan's title", "# Shop: development plan", "tax.ts", "warning"],
    ["a file in a text of phases", "# Shop\n## Phase 1\n## Phase 2\n## Phase 3\n## Layout", "tax.ts", "warning"],
  ])("a diagram that draws %s", async ([, headings, entry, verdict]) => {
    const text = [headings, "```", "src/", "├── index.ts", "├── cart/", `└── ${entry}`, "```"].join("\n");
    expect(objections(await check({ ...project, "AGENTS.md": text }))).toEqual([verdict]);
  });

  test("a file that is cited at many lines is absent once", async () => {
    const text = [10, 20, 30, 40, 50, 60].map((line) => `Tax goes through \`src/cart/tax.ts:${line}\`.`).join("\n\n");
    expect(objections(await check({ ...project, "AGENTS.md": text }))).toEqual(Array(6).fill("refuted"));
  });

  test("a diagram of one part may also draw the instruction file", async () => {
    const text = "## `src/`\n\n```\nshop/\n├── AGENTS.md\n├── index.ts\n└── cart/\n    └── total.ts\n```";
    expect(objections(await check({ ...project, "AGENTS.md": text }))).toEqual([]);
  });

  test("one sign is too little in a file of which much else is missing", async () => {
    const text = "Run `pnpm run lint`.\n\nTax is in `src/cart/tax.ts`.\n";
    expect(objections(await check({ ...project, "AGENTS.md": text }))).toEqual(["warning", "warning"]);
  });
});

test("a warning says why it is one", async () => {
  const { root } = withLongHistory({ "AGENTS.md": "Follow the pattern from `src/cart/tax.ts`.\n" });
  expect(messagesOf(await checkIn(root), "warning")).toEqual([
    "src/cart/tax.ts does not exist. But git shows no removal, so it may be an example, a plan or about another project.",
  ]);
});

test("a shallow clone's silence excuses nothing, however many commits it has", async () => {
  const { root, git, commit } = withLongHistory({ "AGENTS.md": "Follow the pattern from `src/cart/tax.ts`.\n" });
  commit({ "src/index.ts": "" });
  const clone = join(tempDir(), "clone");
  git("clone", "--depth=5", `file://${root}`, clone);
  expect(objections(await checkIn(clone))).toEqual(["refuted"]);
});

test("a removal needs no other sign", async () => {
  const { root, git, commit } = withLongHistory({
    "AGENTS.md": "Tax is in `src/billing/tax.ts`.\n",
    "src/billing/tax.ts": "tax",
  });
  git("rm", "src/billing/tax.ts");
  commit();
  expect(objections(await checkIn(root))).toEqual(["refuted"]);
});

test("a statement that held at the revision given as since needs no other sign", async () => {
  const { root, commit } = gitRepo({
    ...pnpmProject({ dependencies: { "tiny-dates": "*" } }),
    "AGENTS.md": "We use the `tiny-dates` library.\n",
  });
  const since = await snapshotOfRevision(await findRepository(root), "HEAD");
  commit(pnpmProject());
  expect(objections(await checkIn(root))).toEqual(["warning"]);
  expect(objections(await checkIn(root, { since }))).toEqual(["refuted"]);
});

test("a nested file may mean a neighbouring checkout, and a submodule excuses names only in its own scope", async () => {
  const cases = await check({
    ...project,
    ".gitmodules": '[submodule "engine"]\n\tpath = lib/engine\n',
    "src/AGENTS.md": "Run `node ../tools-repo/load.js`.\n\n- `total.ts` sums\n- `tax.ts` taxes\n",
    "AGENTS.md": "- `total.ts` sums\n- `engine.ts` drives\n",
  });
  expect(messagesOf(cases)).toEqual(["tax.ts does not exist."]);
  expect(messagesOf(cases, "warning")).toEqual([]);
});
