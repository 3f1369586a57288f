import { tempDir, writeFiles } from "@crossexamine/testkit";
import { describe, expect, test } from "vitest";
import { isRepeatable, parseFile, readSteps, recogniseCheck } from "../../src/index.ts";
import { composer } from "../../src/php/composer.ts";
import { facts } from "../../src/php/facts.ts";
import { toolchain } from "../../src/php/toolchain.ts";
import { limiterFor } from "../../src/reach.ts";
import { isMissingOnDisk } from "../../src/reruns/missing.ts";
import { find, projectOf } from "../checks/find.ts";
import { php } from "../reach/samples.ts";

const argvOf = (line) => readSteps(line)[0].argv;

test.each([
  ["php -d memory_limit=1G vendor/bin/phpunit -c phpunit.xml", ["test"], []],
  ["vendor/bin/pest --filter cart", ["test"], ["cart"]],
  ["composer run-script --timeout 0 test -- --testsuite=Unit", ["test"], ["Unit"]],
  ["composer -d api analyse", ["typecheck"], []],
  ["composer exec -- phpstan --memory-limit 1G", ["typecheck"], []],
  ["vendor/bin/sail artisan test", ["test"], []],
  ["vendor/bin/pint --test", ["lint"], []],
])("`%s` checks %j", (line, kinds, subset) => {
  expect(recogniseCheck(argvOf(line))).toMatchObject({ kinds, subset });
});

test.each([
  "phpstan analyse --generate-baseline",
  "phpstan clear-result-cache",
  "phpunit --list-tests",
  "php -r 'echo 1;' vendor/bin/phpunit",
  "vendor/bin/sail test",
  "vendor/bin/pint",
  "composer check-platform-reqs",
])("`%s` is never run again", (line) => expect(isRepeatable(argvOf(line))).toBe(false));

describe("Composer", () => {
  const present = ["vendor/autoload.php", "vendor/bin/phpunit", "vendor/bin/phpstan"];
  const needs = { "require-dev": { "phpunit/phpunit": "^11" } };

  test("a project without scripts is checked by its own copies of the tools, once they are installed", async () => {
    const files = { "composer.json": needs, "phpunit.xml.dist": "", "phpstan.neon": "" };
    expect((await find(files, { present })).commands).toEqual([
      "vendor/bin/phpstan analyse --no-progress",
      "vendor/bin/phpunit",
    ]);
    expect((await find(files)).commands).toEqual([]);
  });

  test("the reports that only CI reads are not made", async () => {
    const test = "phpunit --coverage-text --coverage-clover build/clover.xml --log-junit=a.xml tests";
    const { commands } = await find({ "composer.json": { ...needs, scripts: { test } } }, { present });
    expect(commands).toEqual(["vendor/bin/phpunit tests"]);
  });

  test("its marks become shell commands, and a script that calls PHP code stays its own", async () => {
    const scripts = {
      test: ["Composer\\Config::disableProcessTimeout", "@putenv MODE=a b", "@php artisan test", "@lint -v"],
      hook: "Shop\\Scripts::run",
    };
    const tasks = await composer.files.tasksIn(projectOf({ "composer.json": { scripts, require: [] } }), ".");
    expect([...tasks].map(([name, { commands }]) => [name, ...commands])).toEqual([
      ["test", "MODE='a b' php artisan test", "MODE='a b' composer run lint -- -v"],
    ]);
  });

  test("a script is missing only where no plugin may bring it", async () => {
    const mayHave = async (config) =>
      (await composer.files.inventory.namesIn(projectOf({ "composer.json": { config } }), "composer.json")).mayHave(
        "bin",
      );
    expect(await mayHave({ "allow-plugins": { "pestphp/pest-plugin": true } })).toBe(false);
    expect(await mayHave({ "allow-plugins": { "bamarni/composer-bin-plugin": true } })).toBe(true);
    expect(composer.readCall("composer", ["dump"]).needsNoTask).toBe(true);
  });
});

test.each([
  [true, { artisan: "", ".env": "APP_KEY=secret" }],
  [false, { artisan: "", "phpunit.xml": '<env name="APP_KEY" value="own"/>' }],
  [false, { artisan: "", ".env.testing": "APP_KEY=own" }],
  [false, { "composer.json": "{}" }],
])("a run gets a key for Laravel (%s) beside %j", (isGiven, files) => {
  const root = tempDir();
  writeFiles(root, files);
  expect(toolchain.needs({ root, cwd: "tests" }).env.APP_KEY?.startsWith("base64:") ?? false).toBe(isGiven);
});

test.each([
  ["ROOT/vendor/composer/../../src/Price.php", true],
  ["ROOT/config.php", false],
  ["/elsewhere/config.php", false],
  ["PHPUnit/Autoload.php", false],
])("the user's disk is known to lack %s too: %s", (path, isMissing) => {
  const root = tempDir();
  writeFiles(root, { "composer.json": "{}", "config.php": "" });
  expect(
    isMissingOnDisk(`include(${path.replace("ROOT", root)}): Failed to open stream: No such file or directory`, root, [
      ".",
    ]),
  ).toBe(isMissing);
});

describe("a change", () => {
  const others = Object.fromEntries([1, 2, 3, 4].map((count) => [`tests/Other${count}Test.php`, `// ${count}`]));
  async function isSpared(name, more) {
    const check = { type: "command", kind: "test", argv: ["phpunit"], cwd: ".", foundIn: "ci" };
    const limit = limiterFor(projectOf({ ...php, ...others, ...more }), [
      { path: "src/Price.php", status: "modified" },
    ]);
    const { reached } = await limit({ check, declaredIn: [], definedBy: [], reachedBy: ["src/Price.php"] });
    return reached?.check.argv.at(-1).includes(name) ?? false;
  }

  test("spares a test that has no tie to it", async () => {
    expect([await isSpared("LoginTest"), await isSpared("CartTest")]).toEqual([true, false]);
  });

  test.each([
    [
      "uses the class that the file has lost",
      { "tests/LoginTest.php": "new Price;", "src/Price.php": "class Cost {}" },
    ],
    [
      "calls a function that uses it",
      { "tests/LoginTest.php": "cost();", "src/all.php": "function cost() { new Price; }" },
    ],
    ["makes objects by name", { "src/Login.php": "class Login { function a($b) { new $b; } }" }],
    ["gets it through Pest's set-up", { "tests/Pest.php": "new Price;" }],
    [
      "starts from a file that uses it",
      { "phpunit.xml": 'bootstrap="tests/start.php"', "tests/start.php": "new Price;" },
    ],
    ["depends on another class's test", { "tests/LoginTest.php": "/**\n * @depends CartTest::testA\n */" }],
    ["belongs to a framework's application", { "composer.json": '{"require":{"laravel/framework":"^11"}}' }],
  ])("reaches a test that %s", async (_, more) => expect(await isSpared("LoginTest", more)).toBe(false));
});

test("versions come from the manifest and the lockfile", async () => {
  const files = {
    "composer.json": { require: { php: "^8.2", "laravel/framework": "^11.0", "ext-json": "*" } },
    "composer.lock": { packages: [{ name: "twig/twig", version: "v3.8.0" }] },
  };
  const found = await Promise.all(Object.keys(files).map((path) => facts.versions.versionsIn(projectOf(files), path)));
  expect(found.flat().map(({ names, version, allows }) => `${names.at(-1)} ${version} ${allows}`)).toEqual([
    "PHP 8.2 compatible",
    "Laravel 11.0 compatible",
    "twig 3.8.0 same",
  ]);
});

test("a file's declarations know their scope and whether they are private", async () => {
  const text =
    "<?php\nclass A {\n  const B = 1;\n  private $c;\n  function __construct(protected int $d) {}\n}\nfunction e() {}";
  const found = (await parseFile("A.php", text)).declarations();
  expect(found.map(({ name, scope, isPrivate }) => `${name} ${scope}${isPrivate ? " private" : ""}`)).toEqual([
    "A file",
    "B member",
    "c member private",
    "__construct member",
    "d member private",
    "e file",
  ]);
});
