import { requireTools } from "@crossexamine/testkit";
import { beforeEach, expect, test } from "vitest";
import { shop, testOf } from "../elixir-shop.ts";
import { flip, states } from "./support.ts";

beforeEach((context) => requireTools(context, "mix", "sandbox"));

const cart = (sum, doubled, more = "") => `defmodule Cart do
  @doc """
      iex> Cart.double(1)
      ${doubled}
  """
  def double(count), do: count * 2

  def total(items), do: ${sum}
${more}end
`;
const bug = { ...shop, "lib/cart.ex": cart("Enum.sum(tl(items))", 3, "  def old, do: 1\n") };
const fix = {
  "lib/cart.ex": cart("Enum.sum(items)", 2, "\n  def total(items, _), do: items\n  def fresh?, do: true\n"),
};
const judge = async (body, options) => flip(await states(bug, fix), "test/cart_test.exs", testOf(body), options);
const slow = { timeout: 240_000 };

test("proves a fix by the tests that show its behaviour", slow, async () => {
  const result = await judge(`doctest Cart
  test "stays red", do: raise("unrelated")
  test "is new", do: assert(Cart.fresh?())
  test "passes more", do: assert(Cart.total([], 1) == [])
  test "is quietly new", do: assert_raise(KeyError, fn -> Cart.fresh?() && Map.fetch!(%{}, :a) end)
  test "cleans up", do: on_exit(fn -> assert Cart.total([1]) == 1 end)
  describe "total/1" do
    test "sums \\#{all}", do: assert(Cart.total([1, 2]) == 3)
    test "serves" do
      {:ok, agent} = Agent.start_link(fn -> [] end)
      assert Agent.get(agent, &Cart.total/1) == 0
    end
  end
  describe "set-up" do
    setup do: [sum: Cart.total([])]
    test "runs", do: :ok
  end`);
  expect(result.flipped.toSorted(), result.told).toEqual([
    "CartTest > total/1 > serves",
    "CartTest > total/1 > sums #{all}",
  ]);
  expect(result.gates.map(({ status }) => status)).toEqual(Array(7).fill("cleared"));
  const survey = result.evidence.find(({ side, role }) => side === "buggy" && role === "survey");
  const inHooks = survey.tests.filter(({ phase }) => phase === "hook").map(({ name }) => name);
  expect(inHooks.toSorted()).toEqual(["CartTest > cleans up", "CartTest > set-up > runs"]);
});

test("refuses a file that needs a new name in order to compile", slow, async () => {
  const result = await judge('import Cart\n  test "x", do: assert(fresh?())');
  expect(result.code, result.told).toBe("new_name");
});

test("sees each way in which a test can look at the code instead of running it", slow, async () => {
  const result = await judge(`test "x" do
    Cart.total([1])
    Cart.__info__(:functions)
    System.cmd("git", ["status"])
    try do: apply(Cart, :fresh?, []) + apply(Cart, :old, []), rescue: (_ -> nil)
    File.read!("lib/cart.ex")
    assert function_exported?(Cart, :total, 2)
  end`);
  expect(result.code, result.told).toBe("reads_source");
  // The first side to be refused ends the check.
  const { observations, side } = result.evidence.find(({ role, complete }) => role === "observed" && complete);
  const missed = side === "buggy" ? "fresh" : "old";
  expect(observations.map(({ kind, subject }) => `${kind} ${subject}`)).toEqual(
    expect.arrayContaining(["name_probe *", "git_read git status", `name_probe ${missed}`, "name_probe total/2"]),
  );
});

test("refuses a test that flips without running the changed code", slow, async () => {
  const result = await judge('test "x", do: assert(Cart.double(1) == 2 and File.stat!("lib/cart.ex").size > 190)');
  expect(result.code, result.told).toBe("changed_code_not_run");
});
