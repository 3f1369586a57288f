import { expect, test } from "vitest";
import { parseFile } from "../../src/index.ts";

const text = `package shop;

import java.util.List;
import static shop.money.Prices.round;
import shop.tax.*;

public class Cart {
  private int count; // class Old
  public int total() { return "class Quoted".length(); }
}
`;

test("reads Java's imports and declarations, and none in a comment or a string", async () => {
  const file = await parseFile("Cart.java", text);
  expect(file.imports().map(({ module, path }) => [module, path])).toEqual([
    ["java.util.List", "java/util/List"],
    ["shop.money.Prices.round", "shop/money/Prices"],
    ["shop.tax", "shop/tax"],
  ]);
  expect(file.declarations().map(({ name, kind, scope }) => `${scope} ${kind} ${name}`)).toEqual([
    "file class Cart",
    "member value count",
    "member function total",
  ]);
  expect(file.without("comments", "strings")).not.toMatch(/Old|Quoted/);
});

test("Kotlin is unknown, and is not read as Java", async () => {
  expect(await parseFile("Cart.kt", "class Cart")).toBeUndefined();
});
