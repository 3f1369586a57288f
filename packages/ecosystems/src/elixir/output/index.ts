import type { Output } from "../../contract/output.ts";
import { anyOf } from "../../output/lines.ts";
import { readCompiler } from "./compiler.ts";
import { readExUnit } from "./exunit.ts";
import { readCredo, readDialyzer, readFormat } from "./linters.ts";

export const output: Output = {
  readers: [readExUnit, readCompiler, readFormat, readCredo, readDialyzer],
  boilerplate:
    /^Randomized with seed \d+$|^Running ExUnit with seed|^Compiling \d+ files? \(\.\w+\)$|^Generated \w+ app$/,
  mayHaveRunNothing: (_, output) => /^There are no tests to run$|^No stale tests$/m.test(output),
  lacks: {
    dependency: [
      /Unchecked dependencies for environment|errors on dependencies|could not compile dependency :/,
      /Could not find an SCM for dependency|Unknown dependency :?\w+ given to :import_deps/,
    ],
    tool: [
      /Could not find (?:Hex|"rebar3?")|\(Mix\) The task "[\w.]+" could not be found|You're trying to run :\w+ on Elixir/,
    ],
    service: [/DBConnection\.ConnectionError|The database for [\w.]+ couldn't be|Redix\.ConnectionError/],
    variable: [/could not fetch environment variable|environment variable \w+ is missing/],
    usage: [/Could not find a Mix\.Project|Paths given to "mix test" did not match|"mix test" is running in the "/],
  },
  // The names of tests and the frames of a stack, which may well speak of errors.
  harmless: anyOf(
    /^ {0,2}(?:\d+\)|\*) (?:test|doctest|property) .*[)\]]$/,
    /^ +(?:\(\w+ [^()]{1,40}\) )?\S+\.(?:exs?|erl):\d+: .{1,300}\/\d+$/,
  ),
};
