import { InputError } from "@crossexamine/core";
import * as z from "zod/mini";
import type { Ecosystem } from "./contract/ecosystem.ts";

/** The schema is made only when it is needed, since most processes register nothing. */
function shape() {
  const { optional, array, looseObject: object } = z;
  const names = array(z.string().check(z.minLength(1)));
  const method = z.custom((value) => typeof value === "function", "must be a function");
  const expression = z.instanceof(RegExp);
  const extensions = array(z.string().check(z.regex(/^[\w+-]+$/, "must be an extension without its dot")));
  return z.strictObject({
    name: z.string().check(z.regex(/^[a-z][a-z\d-]*$/, "must be a word in lower case")),
    source: optional(
      object({
        extensions,
        relatedExtensions: optional(extensions),
        lineComment: z.string(),
        testFiles: optional(expression),
        readsEnvironment: optional(expression),
        missingName: optional(array(expression.check(z.refine(({ global }) => global, "must have the g flag")))),
      }),
    ),
    commands: optional(
      object({
        tools: optional(array(object({ commands: names, recognise: method }))),
        launchers: optional(array(object({ program: expression, inner: method }))),
      }),
    ),
    taskRunners: optional(array(object({ name: z.string(), programs: names, readCall: method }))),
    output: optional(object({ readers: optional(array(method)) })),
    manifests: optional(object({ names, command: optional(method) })),
    toolchain: optional(object({ programs: optional(names), homes: optional(method), needs: optional(method) })),
    tests: optional(object({ runners: names.check(z.minLength(1)), load: method })),
    install: optional(method),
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
