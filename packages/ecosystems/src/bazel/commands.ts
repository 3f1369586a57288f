import { leadingFlags, words } from "../commands/arguments.ts";
import { compiled, readUse } from "../commands/by-prefix.ts";
import type { Commands, Invocation, Tool } from "../contract/commands.ts";

export const programs = ["bazel", "bazelisk"];

const verbs = new Map<string, Pick<Invocation, "kinds" | "implies">>([
  ["test", { kinds: ["test"], implies: compiled }],
  ["coverage", { kinds: ["test"], implies: compiled }],
  ["build", { kinds: ["build"], implies: [] }],
]);

/** Options for the server come before the verb. */
export const fromVerb = (args: readonly string[]): string[] =>
  leadingFlags(args, words("--output_base --output_user_root --bazelrc --host_jvm_args")).rest;

const rules = {
  whole: words("//... ... //...:all ...:all //...:*"),
  valued: words(
    "--config -c --compilation_mode -j --jobs --test_output --test_env --test_timeout --define --platforms",
  ),
  filters: words(
    "--test_filter --test_tag_filters --build_tag_filters --test_size_filters --test_lang_filters --test_arg",
  ),
  unless: words("--nobuild --check_tests_up_to_date"),
};

const tool: Tool = {
  commands: programs,
  recognise(args) {
    const [verb = "", ...rest] = fromVerb(args);
    const checks = verbs.get(verb);
    // After `--`, a minus sign leaves targets out.
    const use =
      checks &&
      readUse(
        rules,
        rest.map((arg) => arg.replace(/^-(?=\/\/|:)/, "without ")),
      );
    return checks && use && { name: `bazel ${verb}`, ...checks, ...use, silent: false };
  },
  startsMore: (args) =>
    !verbs.has(fromVerb(args)[0] ?? "") ||
    args.some((arg) => /^--(?:run_under|workspace_status_command|bazelrc|remote_executor)/.test(arg)),
};

export const commands: Commands = {
  tools: [tool],
  spokenRunners: ["bazel"],
  onlyRead: Object.fromEntries(programs.map((program) => [program, /^(?:[ac]?query|info|version)\b/])),
};
