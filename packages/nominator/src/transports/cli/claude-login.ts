import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Environment } from "@crossexamine/seats";
import * as z from "zod/mini";
import { parseJson } from "../../reply/read-answer.ts";
import type { Call } from "../../transport.ts";
import { isLoopback } from "../loopback.ts";
import { type Invocation, keyFor, type Surroundings } from "./run-cli.ts";
import { homeIn, pickSettings } from "./user-settings.ts";

type Login = Pick<Invocation, "args" | "env">;

const Variables = z.record(z.string(), z.coerce.string());
const LoggedOut = z.object({ loggedIn: z.literal(false) });
const credentialHelpers = ["apiKeyHelper", "awsAuthRefresh", "awsCredentialExport", "gcpAuthRefresh"];

/** A seat ignores Claude Code's settings, except those that say where the user's requests go and who pays for them. */
function fromSettings(env: Environment, scratch: string): Login {
  const path = join(env.CLAUDE_CONFIG_DIR || join(homeIn(env), ".claude"), "settings.json");
  const { env: variables, ...helpers } = pickSettings(path, ["env", ...credentialHelpers]);
  const helpersFile = join(scratch, "helpers.json");
  writeFileSync(helpersFile, JSON.stringify(helpers));
  return { args: ["--settings", helpersFile], env: Variables.safeParse(variables).data ?? {} };
}

/** A key that comes with another company's address is for that address, and the login must not go there instead. */
function leadsElsewhere({ ANTHROPIC_BASE_URL: address }: Environment): boolean {
  const url = address ? URL.parse(address) : null;
  return url !== null && url.hostname !== "api.anthropic.com" && !isLoopback(url);
}

/** Claude Code would bill an exported key even where there is a login, so it gets that key only if there is none. */
export async function claudeLogin(call: Call, { scratch, query }: Surroundings): Promise<Login> {
  const { baseUrl } = call.seat;
  const key = keyFor(call);
  if (key) {
    const env = { ANTHROPIC_API_KEY: key, ANTHROPIC_AUTH_TOKEN: undefined };
    return { args: [], env: baseUrl ? { ...env, ANTHROPIC_BASE_URL: baseUrl } : env };
  }
  const configured = fromSettings(call.env, scratch);
  if (!call.env.ANTHROPIC_API_KEY || leadsElsewhere({ ...call.env, ...configured.env })) return configured;
  const withoutKey = { ANTHROPIC_API_KEY: undefined, ...configured.env };
  const { stdout } = await query(["auth", "status"], withoutKey);
  return LoggedOut.safeParse(parseJson(stdout)).success ? configured : { ...configured, env: withoutKey };
}
