import { expect, test } from "vitest";
import { checkIn, repoWith, withVerdict } from "./support.ts";

/** The lines that are refuted after the second state of the code replaces the first. */
async function refutedOf(lines, before, after) {
  const { root } = repoWith({ "AGENTS.md": lines.join("\n"), ...before }, after);
  return withVerdict(await checkIn(root), "refuted").map(({ claim }) => claim.text);
}

test("a route goes with its string or its file, unless code can still serve it or never did", async () => {
  const stale = ["- `GET /api/carts/:id/refund` - Pays back", "- `/api/coupons` lists the offers"];
  const alive = [
    "- `POST /api/orders` - Places one",
    "- `GET /api/invoices` - Lists them",
    "- `GET /api/labels` - Prints them",
    "- `GET /v1/charges` - Asks the bank",
  ];
  const serve = (...routes) => routes.map((route) => `app.get('${route}', answer);\n`).join("");
  const before = {
    "server.js": serve("/api/carts/:id/refund", "/api/orders", "/api/invoices", "/api/labels"),
    "app/api/coupons/route.ts": "export function GET() {}\n",
  };
  const after = {
    "server.js": `${serve("/orders")}resource("invoices");\n`,
    "app/api/coupons/route.ts": null,
    "app/api/labels/route.ts": "export function GET() { return 1; }\n",
  };
  expect(await refutedOf([...stale, ...alive], before, after)).toEqual(stale);
});

test("a label is a folder's name only in a list of that folder's parts", async () => {
  const parts = ["- **Models**: Data", "- **Network**: The client", "- **Views**: Screens", "- **Theme**: Colours"];
  const topics = ["- **Models**: Keep them small", "- **Network**: May be down", "- **Speed**: Measure it"];
  const files = (...names) => names.map((name) => [`parts/${name}/main.js`, `export const part = "${name.length}";\n`]);
  const before = Object.fromEntries(files("Models", "Network", "Views", "Theme"));
  const after = { "parts/Network/main.js": null, "parts/Theme/main.js": null, "ui/Theme/main.js": "\n" };
  expect(await refutedOf(["## Parts", ...parts, "## Advice", ...topics], before, after)).toEqual([parts[1]]);
});

test("a removed package is found in imports, before its members and by its scope", async () => {
  const stale = [
    'import { atom } from "jotai";',
    "- Screens are Radix/Tailwind components.",
    "- Query with `sqlx::query!`.",
  ];
  const lines = [
    "```ts",
    stale[0],
    'import { z } from "zod";',
    'import pad from "left-pad";',
    "```",
    ...stale.slice(1),
  ];
  const manifest = (...names) =>
    JSON.stringify({ dependencies: Object.fromEntries(names.map((name) => [name, "^1.0.0"])) }, null, 2);
  const cargo = (more) => `[package]\nname = "shop"\n\n[dependencies]\nserde = "1"\n${more}`;
  const before = {
    "package.json": manifest("@radix-ui/react-tabs", "jotai", "tailwindcss", "zod"),
    "Cargo.toml": cargo('sqlx = { version = "0.8" }\n'),
  };
  const after = { "package.json": manifest("tailwindcss", "zod"), "Cargo.toml": cargo("") };
  expect(await refutedOf(lines, before, after)).toEqual(stale);
});

test("a name that left its module is refuted, unless the module passes it on", async () => {
  const stale = ["- Call `utils.parse_date`.", "from shop.utils import parse_time"];
  const lines = [stale[0], "- Call `money.add_tax`.", "- Call `utils.trim_name`.", "```python", stale[1], "```"];
  const define = (...names) => names.map((name) => `def ${name}():\n  pass\n`).join("");
  const before = {
    "shop/utils.py": define("parse_date", "parse_time", "trim_name"),
    "shop/money.py": define("add_tax"),
  };
  const after = {
    "shop/utils.py": "from .dates import trim_name\n",
    "shop/money.py": "from .dates import *\n",
    "shop/dates.py": define("parse_date", "parse_time", "trim_name", "add_tax"),
  };
  expect(await refutedOf(lines, before, after)).toEqual(stale);
});

test("a removed constant is not excused as a variable that a prefix and a field may spell", async () => {
  const lines = ["- Extend `SHOP_VALID_TOOLS`.", "- Set `SHOP_BASE_URL`."];
  const before = { "a.py": 'SHOP_VALID_TOOLS = []\nSHOP_BASE_URL = os.getenv("SHOP_BASE_URL")\n' };
  const after = { "a.py": "class Settings:\n  base_url: str\n  valid_tools: list\n" };
  expect(await refutedOf(lines, before, after)).toEqual([lines[0]]);
});

test("a number beside a name is its value only if it once was", async () => {
  const lines = ["- `MAX_ITEMS` caps a cart at 50 items.", "- `MAX_TRIES` covers all 12 shops."];
  const before = { "a.py": "MAX_ITEMS = 50\nMAX_TRIES = 3\n" };
  expect(await refutedOf(lines, before, { "a.py": "MAX_ITEMS = 80\nMAX_TRIES = 4\n" })).toEqual([lines[0]]);
});

test("a version that dates a feature, counts spaces or is quoted from a named file is not the project's", async () => {
  const lines = [
    "- Requires Go 1.22+.",
    "- It uses Go 1.23's iterators.",
    "- Go: 2\u2011space indent in templates.",
    "- Go 1.22+ gives each turn its variable in modules declaring `go 1.22`.",
    "- The linter is set up (`.golangci.yml`, target Go 1.21).",
  ];
  const before = { "go.mod": "module shop\n\ngo 1.22\n", ".golangci.yml": "run:\n  go: '1.21'\n" };
  expect(await refutedOf(lines, before, { "go.mod": "module shop\n\ngo 1.25\n" })).toEqual([lines[0]]);
});

test("letter case is wrong in a type's name, but not in a bare file name below another folder", async () => {
  const lines = [
    "- Use `PlainHttpClient`.",
    "",
    "## Captures",
    "They are fetched into `docs/`:",
    "",
    "- `changelog.md`",
  ];
  const files = { "lib/plain_http_client.rb": "class PlainHTTPClient\nend\n", "docs/a.md": "a\n" };
  expect(await refutedOf(lines, files, { "CHANGELOG.md": "# Changes\n" })).toEqual([lines[0]]);
});

test("in a skill, a former helper of the tests may be the agent's tool", async () => {
  const text = "Call `create_file`.\n\nCall `makeCart`.\n";
  const { root } = repoWith(
    { ".claude/skills/a/SKILL.md": text, "tests/help.py": "def create_file():\n  pass\ndef makeCart():\n  pass\n" },
    { "tests/help.py": "\n" },
  );
  expect(withVerdict(await checkIn(root), "refuted").map(({ claim }) => claim.text)).toEqual(["Call `makeCart`."]);
});

test("a port or a count of another scale is no version", async () => {
  const lines = ["- Vite (`:80`) serves the app.", "- Vite (5173) reloads it.", "- Vite 4 builds it."];
  const manifest = (version) => ({ "package.json": JSON.stringify({ devDependencies: { vite: version } }) });
  expect(await refutedOf(lines, manifest("^4.0.0"), manifest("^6.0.0"))).toEqual([lines[2]]);
});

test("a pattern holds while files of its kind lie deeper in its folder", async () => {
  const lines = ["- Keep `lib/*.js` small.", "- Keep `jobs/*.js` small."];
  const before = {
    "lib/a.js": "one();\n",
    "lib/cart/b.js": "two();\n",
    "jobs/c.js": "three();\n",
    "jobs/d.txt": "d\n",
  };
  expect(await refutedOf(lines, before, { "lib/a.js": null, "jobs/c.js": null })).toEqual([lines[1]]);
});

test("a name in prose is followed through a move that git does not take for a rename", async () => {
  const { root } = repoWith(
    { "AGENTS.md": "Settings are managed by SettingsPanel.\n", "a.py": "class SettingsPanel:\n  pass\n" },
    { "a.py": "\n", "b.py": "class SettingsPanel:\n  width = 1\n" },
    { "b.py": "\n" },
  );
  expect(withVerdict(await checkIn(root), "refuted")).toMatchObject([{ reason: { code: "symbol_removed" } }]);
});

test("a name that the language defines outlives the project's own definition", async () => {
  const lines = [
    "- Doubles cannot see through `method_missing` or `respond_to_missing?`.",
    "- Check fields in `__post_init__`.",
    "- Facades rest on `__callStatic`.",
    "- Total with `sum_prices`.",
  ];
  const before = {
    "lib/cart.rb": "def method_missing(name)\nend\ndef respond_to_missing?(name)\nend\ndef sum_prices\nend\n",
    "shop/cart.py": "class Cart:\n    def __post_init__(self):\n        pass\n",
    "src/Cart.php": "<?php\nclass Cart {\n  public static function __callStatic($name, $all) {}\n}\n",
  };
  const after = { "lib/cart.rb": "\n", "shop/cart.py": "\n", "src/Cart.php": "<?php\n" };
  expect(await refutedOf(lines, before, after)).toEqual([lines[3]]);
});

test.for([
  ["Call `mcp_playwright_browser_click`.", 0],
  ["Call `mcp__playwright__browser_click`.", 0],
  ["Start the Playwright MCP server.", 0],
  ["Call `mcp__github__get_issue`.", 1],
])("a package may be the agent's own tool in a file that says: %s", async ([hint, count]) => {
  const manifest = (devDependencies) => ({ "package.json": JSON.stringify({ devDependencies }, null, 2) });
  const line = "- We test the pages with Playwright.";
  const found = await refutedOf(
    [line, "", hint],
    manifest({ playwright: "1.0.0", zod: "4.0.0" }),
    manifest({ zod: "4.0.0" }),
  );
  expect(found.filter((text) => text === line)).toHaveLength(count);
});
