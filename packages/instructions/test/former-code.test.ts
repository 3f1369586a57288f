import { expect, test } from "vitest";
import { checkIn, messagesOf, repairsIn, repoWith, withVerdict } from "./support.ts";

/** The lines that are refuted after the second state of the code replaces the first. */
async function refutedOf(lines, before, after) {
  const { root } = repoWith({ "AGENTS.md": lines.join("\n\n"), ...before }, after);
  return withVerdict(await checkIn(root), "refuted").map(({ claim }) => claim.text);
}
const uses = (...names) => names.map((name) => `Use \`${name}\`.`);

test("talk keeps no name alive, but a string that may register it or code within a string does", async () => {
  const stale = ["send_mail", "load_cart", "drop_order", "old_total"];
  const alive = ["find_user", "make_label", "shop_search", "SHOP_TOKEN"];
  const after = {
    "a.py": [
      "x = 1  # was send_mail",
      '"""\nThe caller must run load_cart before it.\n"""',
      'register("find_user")',
      'print(f"the label is now {make_label(x)}")',
      'hint = "you can call shop_search for it"',
      'fail("you have not set SHOP_TOKEN")',
    ].join("\n"),
    "shop/tools.py": "def search():\n  pass\n",
    "test_a.py": 'sample = "x = drop_order()"\n',
    "notes.txt": "old_total\n",
  };
  const before = { "a.py": [...stale, ...alive].map((name) => `def ${name}():\n  pass\n`).join("") };
  expect(await refutedOf(uses(...stale, ...alive), before, after)).toEqual(uses(...stale));
});

test("a qualified common name goes with its file, unless its owner or other code still has it", async () => {
  const type = (name) => `module Shop\n  class ${name}\n  end\nend\n`;
  const before = {
    "lib/shop/base.rb": type("Base"),
    "lib/shop/cart.rb": type("Cart"),
    "lib/shop/till.rb": type("Till"),
  };
  const after = {
    ...Object.fromEntries(Object.keys(before).map((path) => [path, null])),
    "lib/shop/all.rb": type("Cart"),
    "lib/run.rb": "Base.encode(Shop::Till.new)\n",
  };
  expect(await refutedOf(uses("Shop::Base", "Shop::Cart", "Shop::Till"), before, after)).toEqual(uses("Shop::Base"));
});

test("a name that left the file which the line gives is refuted, unless the file passes it on or is only a source", async () => {
  const lines = ["Call `addTax` in `a.ts`.", "Call `addTip` in `b.ts`.", "The `addFee` is derived from `a.ts`."];
  const define = (...names) => names.map((name) => `export function ${name}() {}\n`).join("");
  const before = { "a.ts": define("addTax", "addFee"), "b.ts": define("addTip") };
  const after = { "a.ts": "\n", "b.ts": 'export * from "./c";\n', "c.ts": define("addTax", "addTip", "addFee") };
  expect(await refutedOf(lines, before, after)).toEqual([lines[0]]);
});

test("a member is not proven by another type's", async () => {
  const { root } = repoWith({ "AGENTS.md": "Call `Cart.addTax()`.", "till.ts": "function addTax() {}\n" });
  expect(withVerdict(await checkIn(root), "proven")).toEqual([]);
});

test("a component or a module goes with its file, unless it moved or its parent took it in", async () => {
  const [stale, alive] = [uses("CartBadge", "tax-rules", "shop.prices"), uses("CartRow", "shop.stock", "user.name")];
  const gone = ["ui/CartBadge.vue", "ui/CartRow.vue", "lib/tax-rules.ts", "shop/prices.py", "shop/stock.py"];
  const each = (text) => Object.fromEntries(gone.map((path) => [path, text]));
  const after = { ...each(null), "views/CartRow.vue": "<p/>\n", "shop/__init__.py": "stock = 1\n" };
  expect(await refutedOf([...stale, ...alive], each("x\n"), after)).toEqual(stale);
});

test("a subcommand is refuted for the project's own program, and a word of its help is none", async () => {
  const lines = uses("shop restock", "shop bananas", "git restock");
  const before = { "package.json": { name: "shop" }, "cli.ts": 'command("restock");\nhelp("shop bananas");\n' };
  expect(await refutedOf(lines, before, { "cli.ts": "\n" })).toEqual([lines[0]]);
});

test("a Gradle task is refuted when its source is gone, and not when a plugin may still bring it", async () => {
  const stale = uses("./gradlew shadowJar", "./gradlew seedShop");
  const lines = [...stale, ...uses("./gradlew ktlintFormat", "./gradlew bootJar")];
  const build = [
    'id("com.gradleup.shadow")',
    "shadowJar {}",
    "bootJar {}",
    'register("seedShop")',
    "task ktlintFormat",
  ];
  const before = { gradlew: "", "build.gradle": build.join("\n") };
  expect(await refutedOf(lines, before, { "build.gradle": 'id("org.jlleitschuh.gradle.ktlint")\n' })).toEqual(stale);
});

test("what an entry's code does is no excuse, but what is said of the entry is", async () => {
  const lines = [
    "- `src/undo.ts` - brings back rows that were deleted",
    "- `src/bin.ts` - removed in spring",
    "- `src/tip.ts` - the first parser (removed)",
  ];
  const each = (text) => ({ "src/undo.ts": text, "src/bin.ts": text, "src/tip.ts": text });
  expect(await refutedOf(lines, { ...each("x\n"), "src/a.ts": "" }, each(null))).toEqual([lines[0]]);
});

test("a line keeps its age when it moves to another instruction file", async () => {
  const sample = "```ts\nsendMail();\n```\n";
  const { root } = repoWith(
    { ".cursor/rules/mail.mdc": sample, "a.ts": "function sendMail() {}\n" },
    { "a.ts": "\n" },
    { ".cursor/rules/mail.mdc": null, "AGENTS.md": sample },
  );
  expect(messagesOf(await checkIn(root))).toEqual([expect.stringContaining("No code has sendMail")]);
});

test("a rule's pattern is repaired when its files move, and may cover files that are still to come", async () => {
  const { root } = repoWith(
    { ".cursor/rules/a.mdc": "---\nglobs: src/api/*.ts, src/new/*.ts\n---\nBe brief.\n", "src/api/a.ts": "one();\n" },
    { "src/api/a.ts": null, "src/http/a.ts": "one();\n" },
  );
  expect(await repairsIn(root)).toEqual(["globs: src/http/*.ts, src/new/*.ts"]);
});

test("functions whose parameters start alike are no rename", async () => {
  const code = (name, last) => `def ${name}(\n  self,\n  cart,\n  ${last},\n):\n  pass\n\n${name}(\n  1)\n`;
  const { root } = repoWith(
    { "AGENTS.md": "Call `add_tax`.", "a.py": code("add_tax", "rate") },
    { "a.py": code("ship_it", "to") },
  );
  expect(messagesOf(await checkIn(root))).toEqual([expect.stringContaining("removed it from a.py")]);
});

test("a remark below a diagram does not hide its entries", async () => {
  const lines = ["```\nshop/\n├── src/\n│   ├── a.ts\n│   └── b.ts\n\nSee the rest below.\n```"];
  const refuted = await refutedOf(lines, { "src/a.ts": "a\n", "src/b.ts": "b\n" }, { "src/b.ts": null });
  expect(refuted).toEqual([expect.stringContaining("b.ts")]);
});

test("a list whose entries moved into a package is judged where it was written, and what stayed is left alone", async () => {
  const lines = ["```\nsrc/cli/\nsrc/tax.ts\nsrc/tip.ts\n```"];
  const before = { "src/cli/a.ts": "a\n", "src/tax.ts": "tax\n", "src/tip.ts": "tip\n" };
  const after = { "src/tax.ts": null, "src/tip.ts": null, "core/src/tax.ts": "tax\n", "core/src/tip.ts": "tip\n" };
  expect(await refutedOf(lines, before, after)).toEqual(["src/tax.ts", "src/tip.ts"]);
});

test("a version is checked after a dash and under a heading about naming, and a count or another package's is not", async () => {
  const lines = [
    "## Style and naming",
    "- eslint (ESLINT) - v9",
    "- Use React 17.",
    "- prettier - 2 spaces",
    "`kit` needs React 16.",
  ];
  const manifest = { dependencies: { eslint: "^10.0.0", react: "^18.0.0", prettier: "^3.0.0" } };
  expect(await refutedOf(lines, {}, { "package.json": manifest })).toEqual(lines.slice(1, 3));
});

test("a file that only a sample application had is not what a later line means", async () => {
  const { root } = repoWith(
    { "examples/shop/app/boot.php": "x\n", "src/a.php": "a\n" },
    { "examples/shop/app/boot.php": null },
    { "AGENTS.md": "Applications call it from `app/boot.php`." },
  );
  expect(messagesOf(await checkIn(root))).toEqual([]);
});

test("a usual folder that a sentence names only warns when it is gone, and an installed tool's argument is refuted", async () => {
  const { root } = repoWith(
    {
      "AGENTS.md": "Keep checks in `tests/`.\n\n```sh\n.venv/bin/pytest tests/test_a.py\n```",
      "tests/test_a.py": "a\n",
    },
    { "tests/test_a.py": null },
  );
  const cases = await checkIn(root);
  expect(messagesOf(cases, "warning")).toEqual([expect.stringContaining("tests/ does not exist")]);
  expect(messagesOf(cases)).toEqual([expect.stringContaining("tests/test_a.py does not exist")]);
});
