export const mixFile = (more = "") => `defmodule Shop.MixProject do
  use Mix.Project
  def project, do: [app: :shop, version: "0.1.0"${more}]
end
`;

export const shop = {
  ".gitignore": "_build\ndeps\n",
  "mix.exs": mixFile(),
  "test/test_helper.exs": "ExUnit.start()\n",
};

export const testOf = (body) => `defmodule CartTest do\n  use ExUnit.Case\n${body}\nend\n`;
