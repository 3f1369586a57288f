import { isCheckKind } from "@crossexamine/core";
import * as z from "zod/mini";

export const hookModes = ["bounce", "warn", "off"] as const;
export type HookMode = (typeof hookModes)[number];

export const sandboxChoices = ["auto", "bwrap", "seatbelt", "container", "copy"] as const;
export type SandboxChoice = (typeof sandboxChoices)[number];

const secondSeatModes = ["off", "background", "wait"] as const;
export type SecondSeatMode = (typeof secondSeatModes)[number];

const transports = ["anthropic", "openai", "claude-cli", "codex-cli", "gemini-cli"] as const;

export const defaults = {
  mode: "bounce",
  budgetSeconds: 90,
  waitSeconds: 30,
  timeoutSeconds: 600,
  sandbox: "auto",
  dailyLimit: 20,
} as const;

/** Agents stop waiting for the hook after 600 seconds, and it must answer before they do. */
const longestBudgetSeconds = 540;
const longestTimeoutSeconds = 86_400;
const highestDailyLimit = 1_000;

// Schemas are built on demand: the hook loads this module on every run, and most users have no settings file.
// Each `error` completes the sentence "expected …".

const setting = <Schema extends z.ZodMiniType>(description: string, schema: Schema) =>
  z.optional(schema).check(z.describe(description));

const matching = (pattern: RegExp, error: string) => z.string({ error }).check(z.regex(pattern, { error }));
const text = (expected: string) => matching(/\S/, expected);
const variableName = () => matching(/^[A-Za-z_]\w*$/, "the name of an environment variable");
const section = <Shape extends z.core.$ZodLooseShape>(shape: Shape) => z.strictObject(shape, { error: "an object" });
const list = <Item extends z.ZodMiniType>(item: Item) => z.array(item, { error: "a list" });

function oneOf<const Values extends readonly string[]>(values: Values) {
  return z.enum(values, { error: `one of ${values.map((value) => `"${value}"`).join(", ")}` });
}

function seconds(most: number) {
  const error = `a number of seconds above 0 and at most ${most}`;
  return z.number({ error }).check(z.positive({ error }), z.maximum(most, { error }));
}

const sharedSettings = () => ({
  $schema: setting("The JSON Schema of this file, for editors.", text("a path or URL")),
  hook: setting(
    "What happens when an agent ends its turn.",
    section({
      mode: setting(
        `On a refuted claim: send it back to the agent, only tell the user, or examine nothing. Default: ${defaults.mode}.`,
        oneOf(hookModes),
      ),
      verify: setting(
        "Run the project's checks on every change, whatever the agent claims. Default: true.",
        z.boolean({ error: "true or false" }),
      ),
      askToRun: setting(
        "Ask the agent once to run a check that it says passes, where neither it nor cx has run it. Default: true.",
        z.boolean({ error: "true or false" }),
      ),
      budgetSeconds: setting(
        `How long the hook may keep you waiting. Default: ${defaults.waitSeconds} for a turn's checks, and ${defaults.budgetSeconds} for the commit gate and a second seat.`,
        seconds(longestBudgetSeconds),
      ),
    }),
  ),
  timeoutSeconds: setting(
    `How long one check may run, in the background or under a command that you typed. Default: ${defaults.timeoutSeconds}.`,
    seconds(longestTimeoutSeconds),
  ),
});

/** Pasted from a terminal or a web page, these would make a check fail for no reason that anyone can see. */
const invisibleCharacter = /(?![\t\n])[\p{Cc}\u00a0\u200b]/u;

/** `tests` or `type-check` is meant as a kind, and would otherwise run beside the check that it should replace. */
function rejectMisspeltKinds({ value, issues }: z.core.ParsePayload<Record<string, unknown>>): void {
  const keys = Object.keys(value).filter(
    (name) => !isCheckKind(name) && isCheckKind(name.toLowerCase().replace(/[-_]|s$/g, "")),
  );
  if (keys.length > 0) issues.push({ code: "unrecognized_keys", keys, input: value });
}

export function repositorySchema() {
  const visible = z.refine<string>((typed) => !invisibleCharacter.test(typed), {
    error: "a command without control characters or no-break spaces",
  });
  const choice = () =>
    z.union([text("a command as a string").check(visible), z.literal(false)], {
      error: "a command as a string, or false",
    });
  const command = (purpose: string) => setting(`The command that ${purpose}.`, choice());
  return section({
    ...sharedSettings(),
    checks: setting(
      "The project's own checks, by name. Those left out are found, and false drops a found check or kind.",
      z
        .catchall(
          section({
            test: command("runs the tests"),
            build: command("builds the project"),
            typecheck: command("checks types"),
            lint: command("runs the linter"),
          }),
          choice(),
        )
        .check(rejectMisspeltKinds),
    ),
  });
}

const seatSchema = () =>
  section({
    transport: oneOf(transports).check(z.describe("How the model is reached.")),
    model: setting("The model's id.", text("a model id")),
    apiKeyEnv: setting("The name of the variable that holds the key, never the key itself.", variableName()),
    baseUrl: setting("The API's address.", matching(/^https?:\/\/[^\s/]\S*$/, "an http or https URL")),
    family: setting("The model's vendor family.", text("a family name")),
    localProvider: setting("For codex-cli: the provider of a local model.", oneOf(["ollama", "lmstudio"])),
    timeoutSeconds: setting("How long one call to this seat may take.", seconds(longestTimeoutSeconds)),
  });

function secondSeatSchema() {
  const error = `a whole number from 1 to ${highestDailyLimit}`;
  return section({
    mode: setting(
      '"background" tells of its findings with your next prompt, and "wait" makes each stop wait for them. Default: off.',
      oneOf(secondSeatModes),
    ),
    seat: setting("The seat to ask. Default: the first of another family than the agent's.", text("a seat's name")),
    model: setting("The model to use on that seat.", text("a model id")),
    dailyLimit: setting(
      `How many turns it hears in a day. Default: ${defaults.dailyLimit}.`,
      z.int({ error }).check(z.minimum(1, { error }), z.maximum(highestDailyLimit, { error })),
    ),
  });
}

const highestPort = 65_535;

function grantsSchema() {
  const error = `a port from 1 to ${highestPort}`;
  const path = "a path from the repository's root";
  const isInside = z.refine<string>((each) => !/^[/~]/.test(each) && !each.split("/").includes(".."), { error: path });
  return section({
    ports: setting(
      "Loopback ports that its checks may connect to.",
      list(z.int({ error }).check(z.minimum(1, { error }), z.maximum(highestPort, { error }))),
    ),
    envFiles: setting("Ignored env files that its checks may read.", list(text(path).check(isInside))),
  });
}

export const userSchema = () =>
  section({
    ...sharedSettings(),
    sandbox: setting(`Where checks run. "copy" has no isolation. Default: ${defaults.sandbox}.`, oneOf(sandboxChoices)),
    container: setting(
      "Options of the container sandbox.",
      section({ image: setting("The image that checks run in.", text("an image name")) }),
    ),
    allowNetwork: setting("Let checks reach the network. Default: false.", z.boolean({ error: "true or false" })),
    passEnv: setting("Environment variables that checks may see.", list(variableName())),
    repositories: setting(
      "What the checks of single repositories may use, by the repository's absolute path. It may start with ~/.",
      z.record(z.string().check(z.regex(/^~?\//)), grantsSchema(), {
        error: ({ code }) => (code === "invalid_key" ? "a repository's path that starts with / or ~/" : "an object"),
      }),
    ),
    plugins: setting("Modules to load. Relative paths start at this file's folder.", list(text("a path or package"))),
    ecosystems: setting(
      "Modules that each add a language and its tools. Relative paths start at this file's folder.",
      list(text("a path or package")),
    ),
    seats: setting("Models, by a name of your choice.", z.record(z.string(), seatSchema(), { error: "an object" })),
    secondSeat: setting(
      "A model that the hook asks what else to check. It spends quota and is sent code.",
      secondSeatSchema(),
    ),
    chairman: setting("The seat that decides in cx ask. Default: the stronger of the two.", text("a seat's name")),
  });

export type RepositorySettings = Omit<z.infer<ReturnType<typeof repositorySchema>>, "$schema">;
export type UserSettings = Omit<z.infer<ReturnType<typeof userSchema>>, "$schema">;
export type SeatSettings = z.infer<ReturnType<typeof seatSchema>>;
