import { requireTools } from "@crossexamine/testkit";
import { beforeEach, describe, expect, test } from "vitest";
import { flip, states } from "./support.ts";

describe("go", () => {
  beforeEach((context) => requireTools(context, "go", "sandbox"));

  const cart = (body, extra = "") => ({
    "go.mod": "module example.com/shop\n\ngo 1.20\n",
    "cart/cart.go": `package cart\n\nfunc first(xs []int) int {\n${body}\n}\n${extra}`,
  });
  const bug = cart("\treturn xs[0]");
  const fix = cart("\tif len(xs) == 0 {\n\t\treturn 0\n\t}\n\treturn xs[0]", "\nfunc Fresh() {}\n");
  const file = (imports, ...tests) =>
    `package cart\n\nimport (${["testing", ...imports].map((name) => `"${name}"`).join("; ")})\n\n${tests.join("\n")}\n`;
  const judge = async (content) => flip(await states(bug, fix), "cart/cart_test.go", content);

  test("proves a panic in a subtest, behind an unrelated panic", async () => {
    const result = await judge(
      file(
        [],
        `func TestRed(t *testing.T) { panic("unrelated") }`,
        `func TestFirst(t *testing.T) { t.Run("full", func(t *testing.T) {}); t.Run("empty list", func(t *testing.T) { first(nil) }) }`,
      ),
    );
    expect(result.flipped, result.told).toEqual(["TestFirst > empty_list"]);
    expect(result.failures[0]).toMatchObject({
      file: "cart/cart.go",
      message: expect.stringContaining("index out of range"),
    });
    expect(result.gate("vacuity").status).toBe("cleared");
  });

  test("leaves out the fix's other tests where they need the fix to compile", async () => {
    const other = { "cart/other_test.go": file([], "func TestFresh(t *testing.T) { Fresh() }") };
    const content = file([], "func TestFirst(t *testing.T) { first(nil) }");
    const result = await flip(await states(bug, { ...fix, ...other }), "cart/cart_test.go", content);
    expect(result.flipped, result.told).toEqual(["TestFirst"]);
  });

  const fixed = `text, _ := os.ReadFile("cart.go"); fixed := len(text) > 80`;
  test.for([
    ["new_name", file([], "func TestX(t *testing.T) { Fresh() }")],
    [
      "reads_source",
      file(["os"], `func TestX(t *testing.T) { ${fixed}; first([]int{1}); if !fixed { t.Fatal("old") } }`),
    ],
    [
      "exited_early",
      file(["os", "syscall"], `func TestX(t *testing.T) { ${fixed}; if fixed { syscall.Exit(0) }; t.Fail() }`),
    ],
    [
      "skipped_with_fix",
      file(
        ["os"],
        `func TestX(t *testing.T) { ${fixed}; t.Run("a", func(t *testing.T) { if fixed { t.Skip() }; t.Fail() }) }`,
      ),
    ],
  ])("refuses as %s", async ([code, content]) => {
    const result = await judge(content);
    expect(result.code, result.told).toBe(code);
  });
});

describe("cargo", () => {
  beforeEach((context) => requireTools(context, "cargo", "sandbox"));

  const manifest = {
    "Cargo.toml": `[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n`,
    "src/lib.rs": "pub mod cart;\n",
  };
  const total = (items) => `pub fn total(xs: &[i32]) -> i32 {\n    ${items}.iter().sum()\n}\n`;
  const inline = `
#[cfg(test)]
mod tests {
    #[test]
    fn adds() { assert_eq!(super::total(&[1, 2]), 3, "{}", '}'); }
    #[test]
    fn red() { panic!("{}", r#"}"#); }
}
pub fn fresh() {}
`;
  const pair = () => states({ ...manifest, "src/cart.rs": total("xs[1..]") }, { "src/cart.rs": total("xs") + inline });

  test("moves the tests inside a source file, and nothing else, to the buggy state", async () => {
    const result = await flip(await pair(), "src/cart.rs", total("xs") + inline);
    expect(result.flipped, result.told).toEqual(["cart > tests > adds"]);
    expect(result.gate("vacuity").status).toBe("not_observed");
  });

  const isFixed = `include_str!("../src/cart.rs").contains("fresh")`;
  test.for([
    ["new_name", "shop::cart::fresh();"],
    ["depends_on_text", `assert!(${isFixed});`],
    ["exited_early", `if ${isFixed} { std::process::exit(0) } panic!();`],
  ])("refuses as %s", async ([code, body]) => {
    const result = await flip(await pair(), "tests/cart.rs", `#[test]\nfn x() { ${body} }\n`);
    expect(result.code, result.told).toBe(code);
  });
});
