import { InputError } from "@crossexamine/core";
import * as z from "zod/mini";
import type { Ecosystem } from "./contract/ecosystem.ts";

/** The schema is made only when it is needed, since most processes register nothing. */
function shape() {
  const names = z.array(z.string().check(z.minLength(1)));
  const method = z.custom((value) => typeof value === "function", "must be a function");
  const expression = z.instanceof(RegExp);
  const extensions = z.array(z.string().check(z.regex(/^[\w+-]+$/, "must be an extension without its dot")));
  const wordLists = z.optional(z.looseObject({}));
  return z.strictObject({
    name: z.string().check(z.regex(/^[a-z][a-z\d-]*$/, "must be a word in lower case")),
    source: z.optional(
      z.looseObject({
        extensions,
        relatedExtensions: z.optional(extensions),
        lineComment: z.string(),
        testFiles: z.optional(expression),
        readsEnvironment: z.optional(expression),
        missingName: z.optional(z.array(expression.check(z.refine(({ global }) => global, "must have the g flag")))),
      }),
    ),
    commands: z.optional(
      z.looseObject({
        tools: z.optional(z.array(z.looseObject({ commands: names, recognise: method }))),
        launchers: z.optional(z.array(z.looseObject({ program: expression, inner: method }))),
      }),
    ),
    taskRunners: z.optional(z.array(z.looseObject({ name: z.string(), programs: names, readCall: method }))),
    output: z.optional(z.looseObject({ readers: z.optional(z.array(method)) })),
    reruns: z.optional(
      z.looseObject({ tools: z.optional(z.array(z.looseObject({ commands: names, name: z.string() }))) }),
    ),
    manifests: z.optional(z.looseObject({ names, command: z.optional(method) })),
    toolchain: z.optional(
      z.looseObject({ programs: z.optional(names), homes: z.optional(method), needs: z.optional(method) }),
    ),
    tests: z.optional(z.looseObject({ runners: names.check(z.minLength(1)), load: method })),
    syntax: z.optional(z.looseObject({ grammars: z.optional(z.record(z.string(), method)), load: method })),
    coverage: z.optional(method),
    reach: z.optional(method),
    editing: z.optional(method),
    install: z.optional(method),
    checks: z.optional(method),
    facts: z.optional(method),
    vocabulary: z.optional(z.strictObject({ programs: wordLists, files: wordLists, packages: wordLists })),
  });
}

/** Checks an ecosystem's shape, and returns it. */
export function defineEcosystem(ecosystem: Ecosystem): Ecosystem {
  const issue = shape().safeParse(ecosystem).error?.issues[0];
  if (!issue) return ecosystem;
  const where = issue.path.length > 0 ? `\`${issue.path.join(".")}\`` : "it";
  const expected = "expected" in issue ? `must be of type ${issue.expected}` : issue.message;
  const fault = issue.code === "unrecognized_keys" ? `has no part named ${issue.keys.join(", ")}` : expected;
  throw new InputError(
    `This is not an ecosystem: ${where} ${fault}.`,
    "See the `Ecosystem` type of @crossexamine/ecosystems.",
  );
}
