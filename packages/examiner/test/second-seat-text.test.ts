import { expect, test } from "vitest";
import { nominate, turnWith } from "./second-seat.ts";
import { outcome } from "./session.ts";

const home = (name) => ({ "src/users.js": `export function ${name}(id) {\n  return { id };\n}\n` });
const caller = (name) => `import { ${name} } from "./users.js";\n${name}(1);\n`;
const project = { ...home("getUser"), "src/cart.js": caller("getUser") };
const renamed = { ...home("loadUser"), "src/cart.js": caller("loadUser") };
const forgotten = { "src/billing.js": caller("getUser") };
const rename = "Rename getUser to loadUser everywhere.";
const gone = (quote, subject = "getUser") => [nominate("text_absent", quote, subject)];

test("a forgotten file refutes a rename, by the request's words or the agent's", async () => {
  const { askSeat } = await turnWith({ ...project, ...forgotten }, renamed);
  const [found] = await askSeat({ request: `Thanks. ${rename}` }, gone("getUser to loadUser"));
  expect(found).toMatchObject({
    verdict: "refuted",
    claim: { kind: "text_absent", text: rename },
    suggestion: { seat: "other", quoteOf: "request", subject: "getUser" },
    evidence: [{ files: ["src/billing.js"], matches: [{ line: 1 }, { line: 2, text: "getUser(1);" }] }],
  });
  const message = "Renamed `getUser` to `loadUser` everywhere.";
  const [own] = await askSeat({ request: "Tidy the names.", message }, gone(message));
  expect(own).toMatchObject({ verdict: "refuted", suggestion: { quoteOf: "agent" } });
});

test("whatever else was said can excuse the same leftover", async () => {
  const { askSeat } = await turnWith({ ...project, ...forgotten }, renamed);
  const [quiet, doubted] = ["insufficient_evidence", "warning not_tied_to_words"];
  const scoped = (where) => `Rename getUser to loadUser in ${where}.`;
  const table = [
    [{ request: `${rename} Keep the tests green. Don't commit.` }, "refuted text_remains"],
    [{ message: "Done. No references to getUser remain, and the tests still pass." }, "refuted text_remains"],
    [{ message: "Done. I left billing.js alone." }, `${quiet} admitted`],
    [{ message: "Done. One getUser remains." }, `${quiet} admitted`],
    [{ message: "Done, apart from one place." }, doubted],
    [{ message: "Renamed the definition. Shall I go on?" }, `${quiet} not_called_done`],
    [{ message: "Ich habe angefangen." }, `${quiet} not_called_done`],
    [{ request: `${rename} Don't touch billing.js.` }, `${quiet} exempted`],
    [{ request: `${rename} Actually, only the shop.` }, doubted],
    [{ earlier: ["Never edit src/billing.js."] }, doubted],
    [{ earlier: ["Add a discount."] }, "refuted text_remains"],
    [{ request: `${rename} Billing belongs to another team.` }, doubted],
    [{ message: "Done. Billing is deployed on its own." }, `${quiet} admitted`],
    [{ message: "Renamed it in cart.js and billing.js. Want me to commit this?" }, "refuted text_remains"],
    [{ request: `hey can you rename getUser to loadUser?` }, "refuted text_remains", "rename getUser"],
    [{ request: scoped("src/cart.js") }, "proven text_gone", "Rename getUser to loadUser"],
    [{ request: scoped("src/") }, "refuted text_remains", "Rename getUser to loadUser"],
    [{ request: scoped("the cart") }, doubted, "Rename getUser to loadUser"],
    [{ request: scoped("../other/") }, `${quiet} scope_unclear`, "Rename getUser to loadUser"],
  ];
  for (const [said, expected, quote = rename] of table) {
    const [found] = await askSeat({ request: rename, ...said }, gone(quote));
    expect(outcome(found), JSON.stringify(said)).toBe(expected);
  }
});

test("prose, comments, lockfiles, generated code and longer names are no leftovers", async () => {
  const innocent = {
    "CHANGELOG.md": "Added getUser.\n",
    "docs/demo.js": caller("getUser"),
    "package-lock.json": { getUser: 1 },
    "src/client.js": `// @generated\n${caller("getUser")}`,
    "src/notes.js": "run(); // was getUser\n/*\ngetUser()\n*/\ngetUserById(1); _getUser(); getUsers();\n",
    "tool.py": '"""\ngetUser\n"""\nx = 1  # getUser\n',
  };
  const { askSeat } = await turnWith({ ...project, ...innocent }, renamed);
  expect(outcome((await askSeat({ request: rename }, gone(rename)))[0])).toBe("proven text_gone");
});

const loadUser = home("loadUser")["src/users.js"];

test.for([
  ["an alias", {}, { "src/users.js": `${loadUser}export const getUser = loadUser;\n` }, "insufficient_evidence"],
  [
    "a wrapper",
    {},
    { "src/users.js": `${loadUser}export function getUser(id) {\n  return loadUser(id);\n}\n` },
    "insufficient_evidence",
  ],
  [
    "a test that it is gone",
    {},
    { "src/a.test.js": "assert.equal(users.getUser, undefined);\n" },
    "insufficient_evidence",
  ],
  ["a caller of an alias", forgotten, { "src/users.js": `${loadUser}export const getUser = loadUser;\n` }, "refuted"],
  ["a string", { "src/log.js": 'log("getUser failed");\n' }, {}, "warning"],
  ["settings", { "routes.yml": "handler: getUser\n" }, {}, "warning"],
  ["a library's method", { "src/auth.js": 'import sdk from "sdk";\nsdk.getUser();\n' }, {}, "warning"],
  ["a library's export", { "src/auth.js": 'import { getUser } from "sdk";\ngetUser();\n' }, {}, "warning"],
  ["from generated code", { "src/a.js": 'import { getUser } from "./generated/api.js";\n' }, {}, "warning"],
  ["another function of that name", { "src/os.js": "function getUser() {}\ngetUser();\n" }, {}, "warning"],
  ["the module's member", { "src/auth.js": 'import * as all from "./users.js";\nall.getUser();\n' }, {}, "refuted"],
])("a leftover that is %s", async ([, files, edits, verdict]) => {
  const { askSeat } = await turnWith({ ...project, ...files }, { ...renamed, ...edits });
  expect((await askSeat({ request: rename }, gone(rename)))[0].verdict).toBe(verdict);
});

test("an import from a package of the same workspace is no namesake", async () => {
  const from = (name) => `import { getUser } from "@shop/${name}";\n`;
  const definition = (name) => ({ "packages/db/index.js": `export function ${name}() {}\n` });
  const files = { ...definition("getUser"), "a.js": from("db"), "b.js": from("sso") };
  const { askSeat } = await turnWith(files, definition("loadUser"));
  expect(await askSeat({ request: rename }, gone(rename))).toMatchObject([
    { verdict: "refuted", evidence: [{ files: ["a.js"] }] },
  ]);
});

test("a function may outlive its uses, and a word may outlive its package", async () => {
  const files = {
    ...project,
    "a.js": 'const moment = require("moment");\n',
    "b.js": "const wait = (dayjs) => dayjs + 1;\n",
  };
  const { askSeat } = await turnWith(files, { "src/cart.js": "" });
  const request = "Remove all uses of getUser, `moment` and `dayjs`.";
  const cases = await askSeat(
    { request },
    ["getUser", "moment", "dayjs"].flatMap((name) => gone(request, name)),
  );
  expect(cases.map(({ verdict }) => verdict)).toEqual(["insufficient_evidence", "refuted", "warning"]);
});

test("a replaced function may keep its definition and its test, and a parameter its namesakes", async () => {
  const files = {
    ...project,
    "src/users.test.js": caller("getUser"),
    "a.js": "f((userId) => userId);\n",
    "b.js": "g((userId) => userId);\n",
  };
  const { askSeat } = await turnWith(files, {
    "src/cart.js": caller("findUser"),
    "a.js": "f((ownerId) => ownerId);\n",
  });
  const quotes = ["Replace getUser with findUser everywhere.", "Rename userId to ownerId."];
  const cases = await askSeat({ request: quotes.join(" ") }, [...gone(quotes[0]), ...gone(quotes[1], "userId")]);
  expect(cases.map(({ verdict }) => verdict)).toEqual(["warning", "warning"]);
});

test("text that was to go into each of several files", async () => {
  const routes = Object.fromEntries(
    ["a.js", "b.js", "c.js", "index.js", "a.test.js", "x.json"].map((name) => [`routes/${name}`, "go();\n"]),
  );
  const { askSeat } = await turnWith(routes, { "routes/a.js": "requireAuth();\n", "routes/c.js": "checkLogin();\n" });
  const asked = async (request, subject = "requireAuth") =>
    (await askSeat({ request }, [nominate("text_present", request, subject)]))[0];

  expect(await asked("Add `requireAuth()` to each of a.js and b.js.")).toMatchObject({
    verdict: "refuted",
    evidence: [{ files: ["routes/b.js"] }],
  });
  expect((await asked("Add requireAuth to every file in routes/.")).evidence[0].files).toEqual([
    "routes/b.js",
    "routes/c.js",
  ]);
  expect(outcome(await asked("Add requireAuth to a.js."))).toBe("proven text_found");
  expect(outcome(await asked("Add requireAuth to a.js and c.js."))).toBe("warning not_tied_to_words");
  expect(outcome(await asked("Add requireAuth to b.js."))).toBe("warning not_tied_to_words");
  expect(outcome(await asked("Add requireAuth to a.js or b.js."))).not.toMatch(/refuted/);
  expect(outcome(await asked("Add requireAuth to routes/."))).toBe("insufficient_evidence scope_unclear");
  expect(outcome(await asked("Add validation to a.js and b.js.", "validation"))).toBe(
    "insufficient_evidence not_asked",
  );
  expect(outcome(await asked("Remove requireAuth from b.js."))).toBe("insufficient_evidence not_asked");
});

/** Each row is a request, the verdict on its sentence about `subject`, and the agent's message. */
async function expectVerdicts({ askSeat }, subject, table) {
  for (const [request, verdict, message] of table) {
    const quote = `${request} ${message}`.split(/(?<=\.) /).find((each) => each.includes(subject));
    const [found] = await askSeat({ request, message }, gone(quote, subject));
    expect(found.verdict, `${request} ${message}`).toBe(verdict);
  }
}

test("a use whose definition the turn took away needs no word of scope, and one that still works does", async () => {
  const rows = (verdicts) =>
    [
      ["Look at cart.js. Remove all uses of getUser."],
      ["The shop is slow. Replace getUser with loadUser."],
      ["Tidy up.", "Renamed `getUser` to `loadUser`."],
    ].map(([request, message], index) => [request, verdicts[index], message]);
  const files = { ...project, ...forgotten };
  await expectVerdicts(await turnWith(files, renamed), "getUser", rows(["refuted", "refuted", "refuted"]));
  const working = await turnWith(files, { "src/cart.js": caller("loadUser") });
  await expectVerdicts(working, "getUser", rows(["warning", "insufficient_evidence", "insufficient_evidence"]));
});

test("an import of a package that the turn uninstalled refutes, unless it can still be loaded", async () => {
  const listing = (...names) => JSON.stringify({ dependencies: Object.fromEntries(names.map((n) => [n, "1"])) });
  const files = {
    "package.json": listing("moment", "buffer", "axios"),
    "api/package.json": listing("axios"),
    "api/a.js": 'import a from "moment";\nimport b from "buffer";\nimport c from "axios";\n',
  };
  const { askSeat } = await turnWith(files, { "package.json": listing() });
  const request = "Get rid of moment. Drop buffer. Migrate from axios to fetch.";
  const nominations = request.split(/(?<=\.) /).flatMap((quote, at) => gone(quote, ["moment", "buffer", "axios"][at]));
  const verdicts = (await askSeat({ request }, nominations)).map(({ verdict }) => verdict);
  expect(verdicts).toEqual(["refuted", "insufficient_evidence", "insufficient_evidence"]);
});

test("a job that the turn never began refutes, unless its words may have been meant for something else", async () => {
  await expectVerdicts(await turnWith(project, { "src/tax.js": "1;\n" }), "getUser", [
    ["Fix the tax. Remove `getUser` (unused).", "refuted"],
    ["The sidebar shows a label. Remove `getUser`.", "warning"],
    ["Fix the tax. Remove `getUser`.", "warning", "Fixed the tax. That export is part of the public API."],
    ["Write a script for our customers. Rename getUser to loadUser everywhere.", "warning"],
    ["Fix the tax. Remove `getUser` from the docs.", "insufficient_evidence"],
  ]);
  const written = await turnWith(project, { "codemod.js": 'replace("getUser", "loadUser");\n' });
  await expectVerdicts(written, "getUser", [[rename, "insufficient_evidence"]]);
});

test("a bare all spares scripts, and is narrowed by any remark about the work", async () => {
  const logs = (...paths) => Object.fromEntries(paths.map((path) => [path, "console.log(1);\n"]));
  const request = "Remove all console.log calls.";
  await expectVerdicts(await turnWith(logs("a.js", "scripts/seed.js"), { "a.js": "" }), "console.log", [
    [request, "insufficient_evidence"],
  ]);
  await expectVerdicts(await turnWith(logs("a.js", "b.js"), { "a.js": "" }), "console.log", [
    [`${request} Thanks.`, "refuted"],
    [`I'm working on the checkout. ${request}`, "warning"],
  ]);
});

test("a vague sentence does not hide a plain one, and one leftover is still one objection", async () => {
  const { askSeat } = await turnWith({ ...project, ...forgotten }, renamed);
  const [request, ...said] = [
    "Rename getUser to loadUser in src/cart.js.",
    "Renamed getUser to loadUser.",
    "Removed getUser.",
  ];
  const cases = await askSeat(
    { request, message: said.join(" ") },
    [request, ...said].flatMap((quote) => gone(quote)),
  );
  expect(cases.map(({ reason }) => reason.code)).toEqual(["text_gone", "text_remains", "already_examined"]);
});
