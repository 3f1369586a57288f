import { execFileSync } from "node:child_process";
import { findRepository, snapshotOfRevision } from "@crossexamine/verifier";
import { expect, test } from "vitest";
import { mayHaveDrifted } from "../src/index.ts";
import { checkIn, messagesOf, placesOf, repairsIn, repoWith, withVerdict } from "./support.ts";

const paragraphs = (...lines) => lines.join("\n\n");
const linesOf = (cases) => withVerdict(cases, "refuted").map(({ claim }) => claim.text);

test("a removed definition is refuted in each language, with its commit", async () => {
  const code = {
    "a.ts": ["export class ClientFactory {}", "ClientFactory"],
    "b.ts": ["export const useCart = () => 1;", "useCart()"],
    "c.py": ["async def load_user(id):\n    pass", "load_user"],
    "d.py": ['token = os.environ["SHOP_TOKEN"]', "SHOP_TOKEN"],
    "e.go": ["func (s *Store) FindOrder() {}", "Store.FindOrder"],
    "f.rs": ["pub const MAX_DEPTH: u8 = 3;", "MAX_DEPTH"],
    "G.java": ["  public void sendMail(String to) {", "sendMail(to)"],
    "h.sql": ["CREATE TABLE order_lines (id int);", "order_lines"],
    "i.ex": ["defmodule Builders do\n  def ping_request(id) do", "Builders.ping_request/1"],
    "J.cs": ["  public Mock SetupMock {", "mock.SetupMock.*"],
  };
  const each = (pick) => Object.fromEntries(Object.entries(code).map(([path, [text]]) => [path, pick(text)]));
  const lines = Object.values(code).map(([, name]) => `Use \`${name}\`.`);
  const { root, commit } = repoWith({ ...each((text) => `${text}\n`), "AGENTS.md": paragraphs(...lines) });
  expect(withVerdict(await checkIn(root), "proven")).toHaveLength(lines.length);

  const removing = commit(each(() => "\n"));
  const cases = await checkIn(root);
  expect(linesOf(cases)).toEqual(lines);
  expect(messagesOf(cases)[0]).toBe(`No code has ClientFactory: commit ${removing.slice(0, 7)} removed it from a.ts.`);
});

test("a name that may rightly be absent is left alone", async () => {
  const lines = [
    "Wrap it in `useMemo`.",
    "Retry with `withRetry`.",
    "Never call `oldFetch`.",
    "We dropped `oldFetch` in spring.",
    "Set `STRIPE_SECRET_KEY` first.",
    "Set `APP_LOG_LEVEL` first.",
    "Set `NODE_OPTIONS` first.",
    "```ts\n// Bad\noldFetch();\n```",
  ];
  const reads = ["STRIPE_SECRET_KEY", "APP_LOG_LEVEL", "NODE_OPTIONS"].map((name) => `use(process.env.${name});`);
  const { root, commit } = repoWith(
    {
      "AGENTS.md": paragraphs(...lines),
      "package.json": { dependencies: { stripe: "^1.0.0" } },
      "a.ts": ['import { useMemo } from "react";', "function withRetry() {}", "function oldFetch() {}", ...reads].join(
        "\n",
      ),
    },
    { "a.ts": 'import { withRetry } from "retry-kit";\nloadSettings(["log_level"]);\n' },
  );
  commit({ "AGENTS.md": paragraphs(...lines, "Name helpers plainly, e.g. `oldFetch`.") });
  expect(linesOf(await checkIn(root))).toEqual([]);
});

test("a comment keeps no name alive, and a move is not the removal", async () => {
  const { root, commit } = repoWith(
    { "AGENTS.md": "Call `sendMail`.", "a.ts": "function sendMail() {}\n" },
    { "a.ts": "", "b.ts": "function sendMail() {}\n" },
  );
  const removing = commit({ "b.ts": "// sendMail was here\n" });
  expect(withVerdict(await checkIn(root), "refuted")).toMatchObject([
    { evidence: [{ commit: removing, files: ["b.ts"] }] },
  ]);
});

test("renames are followed and repaired, in prose and in sample code", async () => {
  const code = (name) => ({ "a.ts": `export function ${name}(cart) {\n  return cart.sum;\n}\n` });
  const text = paragraphs(
    "Call `cart.getTotal()`.",
    "Prices come from getTotal.",
    "```ts\nconst sum = getTotal(cart);\n```",
  );
  const { root } = repoWith({ ...code("getTotal"), "AGENTS.md": text }, code("sumUp"), code("totalOf"));
  expect(await repairsIn(root)).toEqual([
    "Call `cart.totalOf()`.",
    "Prices come from totalOf.",
    "const sum = totalOf(cart);",
  ]);
});

test("another function with the same first line is no rename", async () => {
  const { root } = repoWith(
    { "AGENTS.md": "Call `sendMail`.", "a.ts": "function sendMail() {\n  smtp();\n}\n" },
    { "a.ts": "function dropTables() {\n  sql();\n}\n" },
  );
  expect(placesOf(await checkIn(root))).toEqual(["AGENTS.md:1"]);
  expect(await repairsIn(root)).toEqual([]);
});

test("only a change to what the instructions name calls for a check, and only that is new", async () => {
  const code = (name, body) => ({ "a.ts": `function ${name}() {\n  ${body}\n}\n` });
  const { root } = repoWith(
    {
      "AGENTS.md": "Call `sendMail`.\n\nCall `oldFetch`.",
      "b.ts": "function oldFetch() {}\n",
      ...code("sendMail", "one();"),
    },
    { "b.ts": "" },
    code("sendMail", "two();"),
    code("deliver", "two();"),
  );
  const repository = await findRepository(root);
  const [first, second, third] = await Promise.all(
    ["HEAD~2", "HEAD~1", "HEAD"].map((each) => snapshotOfRevision(repository, each)),
  );
  expect([await mayHaveDrifted(first, second), await mayHaveDrifted(second, third)]).toEqual([false, true]);
  expect(placesOf(await checkIn(root, { since: second }))).toEqual(["AGENTS.md:1"]);
});

test("a name that the code had in a string is refuted only in an entry that was there before", async () => {
  const [entry, late] = ["- `search_files`: finds files", "- `list_files`: lists them"];
  const text = paragraphs(entry, "- `left_pad`: pads", "Prefer `ST_DWithin` for distances.");
  const code = 'tool("search_files");\ntool("list_files");\nsql("ST_DWithin(a)");\nimport "left_pad";\n';
  const { root } = repoWith(
    { "AGENTS.md": text, "a.ts": code },
    { "a.ts": "" },
    { "AGENTS.md": paragraphs(late, text) },
  );
  expect(linesOf(await checkIn(root))).toEqual([entry]);
});

test("a class in other capitals is repaired, but a variable or a product is not taken for it", async () => {
  const files = { "RagValidatorService.java": "class RagValidatorService {}\n", "Github.ts": "class Github {}\n" };
  const text = paragraphs("Ask `RAGValidatorService`.", "Call it `ragValidatorService`.", "Push to `GitHub`.");
  const { root } = repoWith({ ...files, "AGENTS.md": text });
  expect(placesOf(await checkIn(root))).toEqual(["AGENTS.md:1"]);
  expect(await repairsIn(root)).toEqual(["Ask `RagValidatorService`."]);
});

test("a name is found behind more old versions than the general search reads", async () => {
  const { root, git } = repoWith({ "AGENTS.md": "Call `sendMail`.", "mail.ts": "function sendMail() {}\n" });
  const commitOf = (files) => `commit refs/heads/long\ncommitter A <a@example.com> 0 +0000\ndata 0\n${files}`;
  const file = (path, text) => `M 644 inline ${path}\ndata ${text.length}\n${text}\n`;
  const later = Array.from({ length: 70 }, (_, round) => {
    const code = Array.from({ length: 100 }, (_, each) => file(`src/${each}.ts`, `const round = ${round};`));
    return commitOf(file("AGENTS.md", `Call \`sendMail\`.\n\n${round}`) + code.join(""));
  });
  const input = [commitOf(`from ${git("rev-parse", "HEAD").trim()}\n${file("mail.ts", "")}`), ...later].join("");
  execFileSync("git", ["fast-import", "--quiet"], { cwd: root, input });
  git("checkout", "-q", "long");
  expect(linesOf(await checkIn(root))).toEqual(["Call `sendMail`."]);
});

test("a stand-in, a prompt's text and a parameter's pattern define nothing", async () => {
  const text = paragraphs("Look in runs/<run_id>/ first.", "Fill in `last_updated`.", "Take it from `State`.");
  const files = {
    "a.py": 'class Run:\n    run_id: str\nPROMPT = """\n    last_updated: [today]\n"""\n',
    "b.rs": "fn list(\n    State(app): State<App>,\n) {}\n",
  };
  const { root } = repoWith({ "AGENTS.md": text, ...files }, { "a.py": "", "b.rs": "" });
  expect(linesOf(await checkIn(root))).toEqual([]);
});

const cart = (head, method) => `${head}:\n    def ${method}(self):\n        pass\n`;

test.for([
  ["nothing gives it back", { "cart.py": cart("class Cart", "size") }, 1],
  ["a parent may have it", { "cart.py": cart("class Cart(Base)", "size") }, 0],
  ["code still calls it", { "cart.py": cart("class Cart", "size"), "use.py": "Cart.total()\n" }, 0],
  ["another class has the name", { "cart.py": cart("class Cart", "size"), "b.py": cart("class Cart", "total") }, 0],
])("a member whose name other code has is refuted only if %s", async ([, change, count]) => {
  const files = { "cart.py": cart("class Cart", "total"), "bill.py": cart("class Bill", "total") };
  const { root } = repoWith({ ...files, "AGENTS.md": "Call `Cart.total()`.\n\nCall `Bill.total()`." }, change);
  expect(linesOf(await checkIn(root))).toEqual(["Call `Cart.total()`."].slice(0, count));
});

test("a removed flag is refuted for the project's own program only", async () => {
  const stale = ["Run `shop sync --dry-run`.", "- `--dry-run`: changes nothing", "Run `node cli.js --skip-cache`."];
  const sound = ["Run `npm publish --dry-run`.", "Run `shop --no-fast-path`.", "Commit with `--no-verify`."];
  const code = [
    '.option("--dry-run")',
    'args.includes("--skip-cache")',
    '.option("--no-fast-path")',
    'git("--no-verify")',
  ];
  const { root } = repoWith(
    { "AGENTS.md": paragraphs(...stale, ...sound), "package.json": { name: "shop" }, "cli.js": code.join("\n") },
    { "cli.js": "parse({ fastPath: true });\n" },
  );
  expect(linesOf(await checkIn(root))).toEqual(stale);
});

test("a bundle that was once committed defined nothing of the project's", async () => {
  const files = { "AGENTS.md": "Wrap it in `useTransition`.", "site/runtime.js": "function useTransition() {}\n" };
  const { root } = repoWith(files, { "site/runtime.js": null, ".gitignore": "site/\n" });
  expect(linesOf(await checkIn(root))).toEqual([]);
});

test("a word means the project's own type only if that was there when the line was written", async () => {
  const [early, late] = ["Put `Form` last.", "Encode with `Form`."];
  const { root } = repoWith(
    { "AGENTS.md": early },
    { "a.rs": "struct Form {}\n" },
    { "AGENTS.md": paragraphs(early, late) },
    { "a.rs": "" },
  );
  expect(linesOf(await checkIn(root))).toEqual([late]);
});

test("a variable that sample code sets is the sample's own", async () => {
  const text = "```python\nall_rows = load_rows()\nprint(all_rows)\n```";
  const code = "def load_rows():\n    all_rows: list = []\n";
  const { root } = repoWith({ "AGENTS.md": text, "a.py": code }, { "a.py": "" });
  expect(messagesOf(await checkIn(root))).toEqual([expect.stringContaining("load_rows")]);
});

test("so are the types, fields and unpacked values that it declares", async () => {
  const code = "interface FormValues {\n  category_id: number;\n}\nconst [busy, setBusy] = useStore();\n";
  const own = "function setBusy() {}\nfunction useStore() {}\n";
  const { root } = repoWith({ "AGENTS.md": `\`\`\`ts\n${code}\`\`\``, "a.ts": code + own }, { "a.ts": "" });
  expect(messagesOf(await checkIn(root))).toEqual([expect.stringContaining("useStore")]);
});

test("a tool is found behind any name of its server", async () => {
  const lines = ["Call `mcp__shop-dev__find_order`.", "Call `mcp__shop-<stage>__find_order`."];
  const { root, commit } = repoWith({ "AGENTS.md": paragraphs(...lines), "a.py": "def find_order():\n    pass\n" });
  expect(linesOf(await checkIn(root))).toEqual([]);
  commit({ "a.py": "\n" });
  expect(linesOf(await checkIn(root))).toEqual(lines);
});

test.for([
  ["prompt.ts", "const prompt = `\n- find_order lists the orders\n- Run: find_order first\n`;", 1],
  ["plugin.xml", "<li>Remove dead code (find_order)</li>", 1],
  ["start.bat", "REM calls find_order", 1],
  ["tools.yaml", "- find_order # from the kit", 0],
  ["page.tsx", "<li>{find_order()}</li>", 0],
])("a list or a remark keeps no name alive, but data and code do: %s", async ([path, text, refutations]) => {
  const { root } = repoWith(
    { "AGENTS.md": "Call `find_order`.", "a.py": "def find_order():\n    pass\n" },
    { "a.py": "\n", [path]: `${text}\n` },
  );
  expect(linesOf(await checkIn(root))).toHaveLength(refutations);
});
