import { gitRepo, requireTools } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { mixFile, shop, testOf } from "../elixir-shop.ts";
import { check, live, sandboxNamed, snapshotOf } from "./support.ts";

const cart = (sign) => `defmodule Cart do\n  def total(count), do: count ${sign} Price.unit()\nend\n`;

test.for(["auto", "copy"])(
  "Mix starts from the user's build in the sandbox %s",
  { timeout: 120_000 },
  async (name, context) => {
    requireTools(context, "mix");
    const sandbox = await sandboxNamed(name, context);
    const repo = gitRepo({
      ...shop,
      "mix.exs": mixFile(', deps: [{:price, path: "deps/price"}]'),
      "lib/cart.ex": cart("*"),
      "lib/login.ex": "defmodule Login do\nend\n",
      "test/cart_test.exs": testOf('test "totals", do: assert(Cart.total(2) == 6)'),
    });
    const control = await snapshotOf(repo);
    repo.write({
      "deps/price/mix.exs": mixFile().replace("Shop", "Price").replace(":shop", ":price"),
      "deps/price/lib/price.ex": "defmodule Price do\n  def unit, do: 3\nend\n",
      "lib/cart.ex": cart("+"),
    });
    live(repo, "env", "MIX_ENV=test", "mix", "compile");

    const red = await check(await snapshotOf(repo), sandbox, ["mix", "test"]);
    expect(red.reading.failures, red.output).toMatchObject([{ name: "CartTest > totals", cause: "assertion" }]);
    const green = await check(control, sandbox, ["mix", "test"]);
    expect(green.exitCode, green.output).toBe(0);
    if (sandbox.layout !== "relocate") expect(green.output.match(/Compiling.*/g)).toEqual(["Compiling 1 file (.ex)"]);
  },
);
