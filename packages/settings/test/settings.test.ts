import { join } from "node:path";
import { InputError } from "@crossexamine/core";
import { tempDir } from "@crossexamine/testkit";
import { describe, expect, test } from "vitest";
import { mergeSettings, parseRepositorySettings, readUserSettings, userStateDir } from "../src/index.ts";

const parse = (content) => parseRepositorySettings(content, "cx.json");
const homeWith = (content) => ({ HOME: tempDir({ ".config/crossexamine/config.json": content }) });

function complaint(action) {
  try {
    action();
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return `${error.message} | ${error.remedy}`;
  }
  throw new Error("The settings were accepted");
}

describe("the repository's file", () => {
  const text = '{\n  "$schema": "x", // why\n  "checks": { "test": "make tést", },\n}\n';
  const utf16 = (content) => Buffer.from(content, "utf16le");

  test.for([
    ["comments and trailing commas", text],
    ["a byte order mark and CRLF", `\uFEFF${text.replaceAll("\n", "\r\n")}`],
    ["UTF-16", utf16(`\uFEFF${text}`)],
    ["big-endian UTF-16", utf16(`\uFEFF${text}`).swap16()],
  ])("may have %s", ([, content]) => expect(parse(content)).toEqual({ checks: { test: "make tést" } }));

  test.for([
    ["UTF-16 without a mark", utf16(text)],
    ["UTF-16 that the caller read as UTF-8", utf16(`\uFEFF${text}`).toString()],
    ["Latin-1", Buffer.from(text, "latin1")],
  ])("is refused by name in %s", ([, content]) => {
    expect(complaint(() => parse(content))).toMatch(/^cx\.json is not text in UTF-8.* \| Save it as UTF-8/);
  });

  test.for([[undefined], [""], [" \n"], ["// nothing yet"]])("may be %j", ([content]) => {
    expect(parse(content)).toEqual({});
  });

  test.for([
    ['{\r\n"hook": {}\r\n"checks": {}}', 'cx.json:3: expected a comma, received "checks"'],
    ['{"hook": {', "expected a closing }, received the end of the file"],
    ["[]", "cx.json:1: for the file, expected an object, received []"],
    [
      '{"hook":\n{"mode": "Warn"}}',
      'cx.json:2: for "hook.mode", expected one of "bounce", "warn", "off", received "Warn"',
    ],
    ['{"hook": {"mode": "of"}}', 'Did you mean "off"?'],
    ['{"hook": {"budgetSeconds": 541}}', "at most 540, received 541"],
    ['{"timeoutSeconds": "60"}', 'received "60"'],
    ['{"checks": {"test": " "}}', "expected a command as a string"],
    ['{"checks": {\n"tests": "x"}}', 'cx.json:2: unknown setting "checks.tests" | Did you mean "test"?'],
    ['{"checks": {"test": "npm\u00a0test"}}', "without control characters or no-break spaces"],
    ['{"timeout": 5}', 'Did you mean "timeoutSeconds"?'],
    ['{"mode": "off"}', 'Put it inside "hook".'],
    ['{"colour": 1}', "The settings here are hook, timeoutSeconds, checks."],
    ['{"hook": {},\n"hook": {}}', 'cx.json:2: "hook" is set twice'],
    [Buffer.from([0x7b, 0xe9, 0x7d]), "is not text in UTF-8"],
    ["[".repeat(100_000), "nested too deeply"],
  ])("fault %# is explained", ([content, expected]) => expect(complaint(() => parse(content))).toContain(expected));

  test.for(["sandbox", "container", "allowNetwork", "passEnv", "repositories", "plugins", "ecosystems", "seats"])(
    "may not set %s",
    (key) => {
      expect(complaint(() => parse(`{"${key}": true}`))).toMatch(
        /only the user may set it \| Move it to .*config\.json/,
      );
    },
  );
});

describe("the user's file", () => {
  test("is optional", () => expect(readUserSettings({ HOME: tempDir() })).toEqual({}));

  test("is found through XDG_CONFIG_HOME, if that is absolute", () => {
    const env = homeWith({ sandbox: "bwrap" });
    const XDG_CONFIG_HOME = tempDir({ "crossexamine/config.json": { sandbox: "copy" } });
    expect(readUserSettings({ ...env, XDG_CONFIG_HOME })).toEqual({ sandbox: "copy" });
    expect(readUserSettings({ ...env, XDG_CONFIG_HOME: "." })).toEqual({ sandbox: "bwrap" });
  });

  test("resolves the paths of plugins and leaves package names", () => {
    const env = homeWith({ plugins: ["./a.js", "b/c.mjs", "~/d.js", "/e.js", "@scope/f", "g"] });
    const folder = join(env.HOME, ".config/crossexamine");
    const paths = [join(folder, "a.js"), join(folder, "b/c.mjs"), join(env.HOME, "d.js"), "/e.js"];
    expect(readUserSettings(env).plugins).toEqual([...paths, "@scope/f", "g"]);
  });

  test("takes seats", () => {
    const seats = {
      claude: { transport: "anthropic", model: "m", apiKeyEnv: "ANTHROPIC_API_KEY" },
      local: { transport: "openai", model: "m", baseUrl: "http://127.0.0.1:11434/v1", family: "qwen" },
      codex: { transport: "codex-cli" },
    };
    expect(readUserSettings(homeWith({ seats }))).toEqual({ seats });
  });

  test.for([
    [{ seats: { a: {} } }, /"seats.a.transport", expected one of .* received nothing/],
    [{ seats: { a: { transport: "openai", apiKey: "x" } } }, /Did you mean "apiKeyEnv"/],
    [{ seats: { a: { transport: "openai", apiKeyEnv: "my-key" } } }, /variable, received something else/],
    [{ passEnv: ["A", "B=1"] }, /"passEnv.1", expected the name of an environment variable/],
    [{ checks: {} }, /Move it to crossexamine.config.json/],
  ])("fault %# is explained", ([content, expected]) => {
    expect(complaint(() => readUserSettings(homeWith(content)))).toMatch(expected);
  });

  test("must be readable", () => {
    const HOME = tempDir({ ".config/crossexamine/config.json/inside": "" });
    expect(complaint(() => readUserSettings({ HOME }))).toContain("Cannot read");
  });
});

describe("mergeSettings", () => {
  test("fills in the defaults", () => {
    expect(mergeSettings({}, {})).toEqual({
      checks: {},
      droppedChecks: [],
      hook: { mode: "bounce", verify: true, askToRun: true, budgetSeconds: 90, waitSeconds: 30 },
      timeoutSeconds: 600,
      sandbox: "auto",
      container: {},
      allowNetwork: false,
      passEnv: [],
      repositories: {},
      plugins: [],
      ecosystems: [],
      seats: {},
      secondSeat: { mode: "off", dailyLimit: 20 },
    });
  });

  test("prefers the repository's limits, key by key", () => {
    const merged = mergeSettings({ timeoutSeconds: 1, hook: { budgetSeconds: 2 } }, { timeoutSeconds: 3, hook: {} });
    expect(merged).toMatchObject({ timeoutSeconds: 3, hook: { budgetSeconds: 2 } });
  });

  test.for([
    ["bounce", "warn", "warn"],
    [undefined, "off", "off"],
    ["warn", "bounce", "warn"],
    ["warn", "off", "off"],
    ["off", "warn", "off"],
  ])("the user's %s and the repository's %s give %s", ([user, repository, expected]) => {
    expect(mergeSettings({ hook: { mode: user } }, { hook: { mode: repository } }).hook.mode).toBe(expected);
  });
});

test("the state folder follows XDG_STATE_HOME", () => {
  expect(userStateDir({ HOME: "/h" })).toBe("/h/.local/state/crossexamine");
  expect(userStateDir({ HOME: "/h", XDG_STATE_HOME: "/s" })).toBe("/s/crossexamine");
});

describe("grants", () => {
  const grants = { ports: [5432], envFiles: [".env.test"] };

  test("name a repository by a path that may start at the home folder", () => {
    const env = homeWith({ repositories: { "~/shop": grants } });
    expect(readUserSettings(env).repositories).toEqual({ [join(env.HOME, "shop")]: grants });
  });

  test.for([
    [{ shop: grants }, "starts with / or ~/"],
    [{ "/shop": { ports: [70_000] } }, "a port from 1 to 65535"],
    [{ "/shop": { envFiles: ["../other/.env"] } }, "a path from the repository's root"],
    [{ "/shop": { port: [5432] } }, 'Did you mean "ports"?'],
  ])("fault %# is explained", ([repositories, expected]) => {
    expect(complaint(() => readUserSettings(homeWith({ repositories })))).toContain(expected);
  });
});

test("checks may have any name, and false drops one", () => {
  const repository = parse('{"checks": {"smoke": "./smoke.sh", "build": false, "web: npm run lint": false}}');
  expect(mergeSettings({}, repository)).toMatchObject({
    checks: { smoke: "./smoke.sh" },
    droppedChecks: ["build", "web: npm run lint"],
  });
  expect(() => parse('{"checks": {"smoke": true}}')).toThrow("expected a command as a string, or false");
});
