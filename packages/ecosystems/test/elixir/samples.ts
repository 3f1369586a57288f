import { readFileSync } from "node:fs";

export const sample = (name) => readFileSync(new URL(`fixtures/${name}.txt`, import.meta.url), "utf8");

const module = (name, body = "") => `defmodule Shop.${name} do\n  ${body}\nend\n`;

export const shop = {
  "mix.exs": module("MixProject"),
  "lib/price.ex": module("Price"),
  "lib/cart.ex": module("Cart", "alias Shop.{Price}"),
  "lib/login.ex": module("Login"),
  "lib/unused.ex": module("Unused"),
  "test/test_helper.exs": "ExUnit.start()\n",
  "test/cart_test.exs": module("CartTest", "doctest Shop.Cart"),
  "test/login_test.exs": module("LoginTest", "Shop.Login.run()"),
};
