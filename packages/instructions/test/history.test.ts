import { rmSync } from "node:fs";
import { join } from "node:path";
import { gitRepo, tempDir } from "@crossexamine/testkit";
import { findRepository, snapshotOfRevision } from "@crossexamine/verifier";
import { expect, test } from "vitest";
import { checkInstructions } from "../src/index.ts";
import { checkIn, messagesOf, placesOf, pnpmProject, projectIn, withVerdict } from "./support.ts";

test("names the commit that renamed a file, follows later renames, and works in a shallow clone", async () => {
  const { root, git, commit } = gitRepo({ "AGENTS.md": "Start at `src/a.ts`.", "src/a.ts": "export {};\n" });
  git("mv", "src/a.ts", "src/b.ts");
  const renaming = commit();
  git("mv", "src/b.ts", "src/c.ts");
  commit();
  const [found] = withVerdict(await checkIn(root), "refuted");
  expect(found.reason.message).toBe(`src/a.ts does not exist: commit ${renaming.slice(0, 7)} renamed it to src/c.ts.`);
  expect(found.evidence).toMatchObject([{ commit: renaming, replacement: "src/c.ts" }]);

  const clone = join(tempDir(), "clone");
  git("clone", "--depth=1", `file://${root}`, clone);
  expect(messagesOf(await checkIn(clone))).toEqual(["src/a.ts does not exist."]);
});

test("a removal says nothing against a line about another package, or a diagram of every service", async () => {
  const lines = [
    "`lint-kit` is a set of tooling: presets (Biome, semantic-release).",
    "Releases are quick (semantic-release).",
    "```\napp/{service}/\n├── api/\n├── cmd/\n└── package.json\n```",
  ];
  const { root, git, commit } = gitRepo({
    "AGENTS.md": lines.join("\n\n"),
    "package.json": '{\n"devDependencies": {\n"semantic-release": "^24.0.0"\n}\n}',
    ...Object.fromEntries(["api/a.go", "cmd/a.go", "app/shop/api/b.go", "app/shop/cmd/b.go"].map((path) => [path, ""])),
  });
  git("rm", "cmd/a.go");
  commit({ "package.json": "{}" });
  expect(placesOf(await checkIn(root))).toEqual(["AGENTS.md:3"]);
});

test("a removed folder is no drift where another line says that it is made", async () => {
  const { root, git, commit } = gitRepo({
    "AGENTS.md": "Reports: `docs/reports/`\n\nThe audit creates `docs/reports/`.\n\nGuides: `docs/guides/`\n",
    ...{ "docs/reports/a.md": "a", "docs/guides/b.md": "b", "docs/index.md": "" },
  });
  git("rm", "-r", "docs/reports", "docs/guides");
  commit();
  expect(placesOf(await checkIn(root))).toEqual(["AGENTS.md:5"]);
});

test("a removed package is stale under a link, but not where it is imported, comes with another, or was a dependency's", async () => {
  const manifest = (...names) =>
    JSON.stringify({ dependencies: Object.fromEntries(names.map((name) => [name, "^1"])) }, null, 2);
  const lines = [
    "Money goes through [Dinero](https://example.com).",
    "Tests run in Miniflare.",
    "Routes are built with Flask-RESTX.",
    "Hooks are run with Lefthook.",
  ];
  const { root, commit } = gitRepo({
    "AGENTS.md": lines.join("\n\n"),
    "package.json": manifest("dinero", "miniflare"),
    "pnpm-lock.yaml": "packages:\n  miniflare@1.0.0:\n",
    "node_modules/kit/package.json": manifest("lefthook"),
    "requirements.txt": "flask-restx\n",
    "app.py": "import flask_restx\n",
  });
  commit({ "package.json": manifest(), "node_modules/kit/package.json": manifest(), "requirements.txt": "" });
  expect(placesOf(await checkIn(root))).toEqual(["AGENTS.md:1"]);
});

test("a removal says nothing against a kind of document, or a file of the system", async () => {
  const { root, git, commit } = gitRepo({
    "AGENTS.md": "- `spec.md`: the needs\n- `notes.md`: the rest\n\n## Care\n\nMind `pacman.conf` and `/etc/fstab`.\n",
    ...Object.fromEntries(
      ["a/spec.md", "b/spec.md", "b/notes.md", "b/pacman.conf"].map((path) => [`work/${path}`, path]),
    ),
  });
  git("rm", "-r", "work");
  commit();
  expect(placesOf(await checkIn(root))).toEqual(["AGENTS.md:2"]);
});

test("an entry for removed code is stale whatever it says that the code creates, and an order to create it is not", async () => {
  const { root, git, commit } = gitRepo({ "api/course.py": "course", "api/main.py": "" });
  git("rm", "api/course.py");
  commit({ "AGENTS.md": "- `api/course.py`: reports are written here\n", "CLAUDE.md": "- Create `api/course.py`\n" });
  expect(placesOf(await checkIn(root))).toEqual(["AGENTS.md:1"]);
});

test("a script went with its manifest, unless another manifest has it now", async () => {
  const { root, git, commit } = gitRepo({
    "AGENTS.md": "Run `npm run sync`.\n\nRun `npm run build`.\n\nRun `npm run other`.\n",
    "package.json": JSON.stringify({ scripts: { sync: "node sync.js", build: "tsc" } }, null, 2),
  });
  git("rm", "package.json");
  commit({ "web/package.json": { scripts: { build: "vite build" } } });
  expect(placesOf(await checkIn(root))).toEqual(["AGENTS.md:1"]);
});

test("history settles what the text leaves open", async () => {
  const lines = [
    "Copy a test such as `test/cart.test.ts`.",
    "Money goes through Dinero.",
    "Main is `lib/main.ts`.",
    "Run `pnpm sync`.",
  ];
  const { root, git, commit } = gitRepo({
    "AGENTS.md": lines.join("\n\n"),
    "package.json": '{\n"scripts": {\n"sync": "node sync.js"\n},\n"dependencies": {\n"dinero.js": "^1.9.0"\n}\n}',
    "test/cart.test.ts": "cart",
    "lib/main.ts": "main",
  });
  git("rm", "test/cart.test.ts", "lib/main.ts");
  commit({ "package.json": "{}", "app/lib/main.ts": "main" });
  expect(withVerdict(await checkIn(root), "refuted").map(({ reason }) => reason.code)).toEqual([
    "path_removed",
    "dependency_removed",
    "path_renamed",
    "script_removed",
  ]);

  rmSync(join(root, ".git"), { recursive: true });
  expect(placesOf(await checkIn(root))).toEqual([]);
});

test("a line that was written while the thing was there is stale in any wording, unless it never needed it", async () => {
  const stale = {
    "Routes are set up in router.ts.": "src/router.ts",
    "Also update `loot.filter`.": "data/loot.filter",
    "Run `dotnet test src/Shop.Tests`.": "src/Shop.Tests/Cart.cs",
    "Never edit `src/schema.ts`.": "src/schema.ts",
    "`docs/design.md` is the original design.": "docs/design.md",
    "Add new tools under `src/tools/`.": "src/tools/search.ts",
    "The map is drawn by Leaflet.": undefined,
    "- jose - checks tokens": undefined,
  };
  const honest = {
    "Write your plan to `docs/plan.md`.": "docs/plan.md",
    "Never import `src/axios.ts`.": "src/axios.ts",
    "Read `docs/local.md` if it exists.": "docs/local.md",
    "Name components like `UserCard.tsx`.": "src/UserCard.tsx",
    "Sessions are kept by Redis.": undefined,
  };
  const lines = { ...stale, ...honest };
  const paths = Object.values(lines).filter(Boolean);
  const text = Object.keys(lines).join("\n\n");
  const { root, git, commit } = gitRepo({
    ...Object.fromEntries([...paths, "src/user.email"].map((path) => [path, path])),
    "CLAUDE.md": text,
    "compose.yml": "image: redis",
    "package.json": JSON.stringify(
      { dependencies: { leaflet: "^1.9.0", jose: "^6.0.0", redis: "^5.0.0", sharp: "^0.3.0" } },
      null,
      2,
    ),
  });
  git("rm", ...paths, "src/user.email");
  commit({ "package.json": "{}" });
  git("rm", "CLAUDE.md");
  commit({ "AGENTS.md": `${text}\n\nSet \`user.email\` before you ask Sharp about it.` });
  expect(withVerdict(await checkIn(root), "refuted").map(({ claim }) => claim.text)).toEqual(Object.keys(stale));
});

test("the full path of code that was once here is stale in a later line too, unless that speaks of the past", async () => {
  const { root, git, commit } = gitRepo({ "jobs/worker.py": "work", "main.py": 'open("jobs/")' });
  git("rm", "jobs/worker.py");
  commit();
  commit({ "AGENTS.md": "Queue → `jobs/worker.py`.\n\n`jobs/` holds the tasks.\n\nForget the old `jobs/worker.py`." });
  expect(placesOf(await checkIn(root))).toEqual(["AGENTS.md:1", "AGENTS.md:3"]);
});

test("a mention that was rewritten by the very commit that removed the file is meant", async () => {
  const { root, git, commit } = gitRepo({ "AGENTS.md": "Hooks are in `src/hooks.ts`.", "src/hooks.ts": "" });
  git("rm", "src/hooks.ts");
  commit({ "AGENTS.md": "A separate `src/hooks.ts` only caused trouble." });
  expect(placesOf(await checkIn(root), "insufficient_evidence")).toEqual(["AGENTS.md:1"]);
});

test("a deletion that is not committed counts", async () => {
  const { root } = gitRepo({ "AGENTS.md": "Start at `src/a.ts`.", "src/a.ts": "" });
  rmSync(join(root, "src/a.ts"));
  expect(messagesOf(await checkIn(root))).toEqual(["src/a.ts does not exist: an uncommitted change removed it."]);
});

test("since reads the earlier state of a UTF-16 file", async () => {
  const old = Buffer.from("\uFEFFSee `src/größe.ts` and `src/lost.ts`.\n", "utf16le");
  const { root, git } = gitRepo({ "AGENTS.md": old, "src/main.ts": "main", "src/größe.ts": "" });
  const since = await snapshotOfRevision(await findRepository(root), "HEAD");
  git("rm", "src/größe.ts");
  const { cases, alreadyStale } = await checkInstructions(await projectIn(root), { since });
  expect([messagesOf(cases), alreadyStale]).toEqual([[expect.stringContaining("größe.ts")], 1]);
});

test("since reports only the drift that came after a revision", async () => {
  const old = "See `src/lost.ts`.\n\nStart at `src/a.ts`.\n\nRun `pnpm run lint`.\n";
  const { root, git, write } = gitRepo({
    ...pnpmProject({ scripts: { lint: "x" } }),
    "AGENTS.md": old,
    "src/main.ts": "main",
    "src/a.ts": "",
  });
  const since = await snapshotOfRevision(await findRepository(root), "HEAD");
  git("rm", "src/a.ts");
  write({ ...pnpmProject(), "AGENTS.md": `See \`src/typo.ts\`.\n\n${old}` });
  const { cases, alreadyStale } = await checkInstructions(await projectIn(root), { since });
  expect([placesOf(cases), alreadyStale]).toEqual([["AGENTS.md:1", "AGENTS.md:5", "AGENTS.md:7"], 1]);
});
