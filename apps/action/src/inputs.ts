import { readFileSync } from "node:fs";
import { InputError } from "@crossexamine/core";
import * as z from "zod/mini";

const Flag = z.stringbool();

/** action.yml passes each input in a variable, so that none is ever part of a shell line. */
const Inputs = z.object({
  verify: Flag,
  instructions: z.enum(["changed", "all", "off"]),
  description: Flag,
  review: Flag,
  comment: Flag,
  "fail-on": z.enum(["regression", "change", "never"]),
  seat: z.string(),
  model: z.string(),
  settings: z.string(),
  token: z.string(),
});
export type Inputs = z.infer<typeof Inputs>;

const Side = z.object({
  sha: z.string().check(z.regex(/^[0-9a-f]{40,64}$/)),
  /** Null once a fork is deleted. */
  repo: z.nullable(z.object({ id: z.number() })),
});
const PullRequest = z.object({
  number: z.int(),
  title: z.string(),
  body: z.nullable(z.string()),
  base: Side,
  head: Side,
});
export type PullRequest = z.infer<typeof PullRequest>;

export const inputVariable = (name: string): string => `CX_INPUT_${name.toUpperCase().replace("-", "_")}`;

export function readInputs(env: NodeJS.ProcessEnv): Inputs {
  const given = Object.fromEntries(Object.keys(Inputs.shape).map((name) => [name, env[inputVariable(name)]?.trim()]));
  const read = Inputs.safeParse(given);
  if (read.success) return read.data;
  const name = String(read.error.issues[0]?.path[0]);
  throw new InputError(`The input ${name} cannot be ${JSON.stringify(given[name])}`, "action.yml lists its values.");
}

export function readPullRequest({ GITHUB_EVENT_NAME: event, GITHUB_EVENT_PATH: path = "" }: NodeJS.ProcessEnv) {
  // Other events that concern a pull request hand the repository's secrets to a fork's code.
  if (event !== "pull_request") {
    throw new InputError(
      `This action does not run on the event ${event}`,
      "Start the workflow with `on: pull_request`.",
    );
  }
  return z.object({ pull_request: PullRequest }).parse(JSON.parse(readFileSync(path, "utf8"))).pull_request;
}

export const isFromFork = ({ base, head }: PullRequest): boolean => head.repo?.id !== base.repo?.id;
