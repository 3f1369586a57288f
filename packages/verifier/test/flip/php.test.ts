import { requireTools } from "@crossexamine/testkit";
import { beforeEach, expect, test } from "vitest";
import { flip, sandboxOf, states } from "./support.ts";

beforeEach((context) => requireTools(context, "phpunit", "sandbox"));

const cart = (total, more = "") => ({
  "src/Cart.php": `<?php
declare(strict_types=1);
namespace Shop;

class Cart
{
    public static function total(int $price, int $count): int
    {
        if ($count < 0) {
            ${total === "+" ? "return 0;" : "throw new \\RangeException('?>');"}
        }
        return $price ${total} $count;
    }
${more}}
?>
`,
});
const sizes = (parameters) => ({
  "src/Sizes.php": `<?php\nnamespace Shop;\nclass Sizes { static function of(${parameters}) { return 1; } }`,
});
const project = {
  "phpunit.xml": '<phpunit bootstrap="autoload.php"/>',
  "autoload.php": `<?php
spl_autoload_register(function ($name) {
    $path = __DIR__ . '/src/' . substr($name, 5) . '.php';
    if (is_file($path)) require $path;
});`,
};
const bug = { ...project, ...cart("+"), ...sizes("$a") };
const fix = {
  ...cart("*", "    public static function fresh()\n    {\n        return true;\n    }\n"),
  ...sizes("$a = 1"),
  "src/Added.php": "<?php\nnamespace Shop;\nclass Added {}\n",
};
const file = (body) => `<?php\nuse Shop\\Cart;\nclass CartTest extends PHPUnit\\Framework\\TestCase\n{\n${body}\n}\n`;
const judge = async (body, options) => flip(await states(bug, fix), "tests/CartTest.php", file(body), options);

test("proves a fix by the tests that show its behaviour", async () => {
  const result = await judge(`
    protected function setUp(): void
    {
        if ($this->toString() === 'CartTest::testPrepared') $this->assertSame(6, Cart::total(2, 3));
    }
    function testMultiplies() {
        $scratch = tempnam(sys_get_temp_dir(), 'cart');
        file_put_contents($scratch, '3', LOCK_EX);
        $this->assertSame(6, Cart::total(2, (int) file_get_contents($scratch)));
        $this->assertTrue(touch($scratch) && unlink($scratch) && !file_exists($scratch));
    }
    function testMultipliesAndStaysRed() { $this->assertSame('', file_get_contents('src/Cart.php')); }
    /** @dataProvider rows */
    #[PHPUnit\\Framework\\Attributes\\DataProvider('rows')]
    function testRows($count) { $this->assertSame(2 * $count, Cart::total(2, $count)); }
    static function rows() { return [[2], 'of four' => [4]]; }
    function testThrows() { $this->expectException(RangeException::class); Cart::total(1, -1); }
    function testIsNew() { $this->assertTrue(Cart::fresh()); }
    function testPassesLess() { $this->assertSame(1, Shop\\Sizes::of()); }
    function testPrepared() { $this->assertTrue(true); }`);
  expect(result.flipped, result.told).toEqual(
    ["testMultiplies", "testRows[of four]", "testThrows"].map((name) => `CartTest > ${name}`),
  );
  expect(result.gate("vacuity")).toMatchObject({ status: "cleared" });
  expect(result.failures[0]).toMatchObject({ file: "tests/CartTest.php", cause: "assertion" });
  const survey = result.evidence.find(({ side, role }) => side === "buggy" && role === "survey");
  expect(survey.tests.at(-1)).toMatchObject({ name: "CartTest > testPrepared", phase: "hook" });
});

test("sees the changed code run in a plain copy", async () => {
  const body = "function testX() { $this->assertSame(6, Cart::total(2, 3)); }";
  const result = await judge(body, { sandbox: await sandboxOf("copy") });
  expect(result.gate("vacuity"), result.told).toMatchObject({ status: "cleared" });
});

test("refuses a file that needs a new class in order to load", async () => {
  const result = await judge("function testX() {}\n}\nclass Other extends Shop\\Added\n{");
  expect(result.code, result.told).toBe("new_name");
});

test.for([
  ["reads_source", "count(token_get_all(file_get_contents('src/Cart.php'))) > 90"],
  ["depends_on_text", "(bool) shell_exec('grep fresh src/Cart.php')"],
  ["probes_names", "method_exists(Cart::class, 'fresh')"],
  ["probes_names", "method_exists(Cart::class, 'fre' . 'sh')"],
  ["probes_names", "count(get_class_methods(Cart::class)) === 2"],
  ["probes_names", "in_array('Added.php', scandir('src'))"],
])("refuses as %s a test of %s", async ([code, condition]) => {
  const result = await judge(`function testX() { Cart::total(1, 1); $this->assertTrue(${condition}); }`);
  expect(result.code, result.told).toBe(code);
});

test("refuses a test that runs none of the changed code", async () => {
  const result = await judge("function testX() { $this->assertGreaterThan(300, filesize('src/Cart.php')); }");
  expect(result.code, result.told).toBe("changed_code_not_run");
});
