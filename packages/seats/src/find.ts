import { accessSync, constants, statSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import { canonicalFamily, familyOf } from "./family.ts";
import type { Environment, Seat, SeatConfig, TransportName } from "./seat.ts";

const programs = { claude: "claude-cli", codex: "codex-cli", gemini: "gemini-cli" } as const;

const vendorOf: Record<TransportName, string> = {
  anthropic: "anthropic",
  openai: "openai",
  "claude-cli": "anthropic",
  "codex-cli": "openai",
  "gemini-cli": "google",
};

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Relative entries of PATH are skipped, since they would let a repository supply the program. */
export function findProgram(name: string, env: Environment): string | undefined {
  const folders = (env.PATH ?? "").split(delimiter).filter(isAbsolute);
  return folders.map((folder) => join(folder, name)).find(isProgram);
}

function vendorApis(env: Environment) {
  const googleHost = env.GOOGLE_GEMINI_BASE_URL || "https://generativelanguage.googleapis.com";
  return {
    anthropic: {
      transport: "anthropic",
      model: "claude-opus-5-6",
      apiKeyEnv: "ANTHROPIC_API_KEY",
      baseUrl: env.ANTHROPIC_BASE_URL || "https://api.anthropic.com",
    },
    openai: {
      transport: "openai",
      model: "gpt-6.2-sol",
      apiKeyEnv: "OPENAI_API_KEY",
      baseUrl: env.OPENAI_BASE_URL || "https://api.openai.com/v1",
    },
    google: {
      transport: "openai",
      model: "gemini-3.1-pro-preview",
      apiKeyEnv: "GEMINI_API_KEY",
      baseUrl: `${googleHost.replace(/(?<!\/)\/+$/, "")}/v1beta/openai`,
    },
  } as const;
}

/** A vendor's key goes to an address from the settings only if the settings name that key too. */
function withDefaults(config: SeatConfig, env: Environment): SeatConfig {
  if (config.transport !== "anthropic" && config.transport !== "openai") return config;
  const vendor = vendorApis(env)[config.transport];
  if (!config.baseUrl) return { ...vendor, ...config };
  return config.transport === "anthropic" ? { model: vendor.model, ...config } : config;
}

function familyFor({ family, model, transport, baseUrl, localProvider }: SeatConfig, env: Environment) {
  if (family) return canonicalFamily(family);
  const inferred = familyOf(model ?? (transport === "claude-cli" ? env.ANTHROPIC_MODEL : undefined) ?? "");
  // OpenAI's protocols are spoken by every kind of server, so they say nothing of the model.
  const servesAnyModel = vendorOf[transport] === "openai" && (baseUrl ?? localProvider) !== undefined;
  return inferred ?? (servesAnyModel ? undefined : vendorOf[transport]);
}

/**
 * The configured seats, then the agent CLIs on PATH, then the APIs whose key is set. A configured seat hides a
 * discovered one of the same name. Nothing is run and nothing is sent.
 */
export function findSeats(configured: Readonly<Record<string, SeatConfig>>, env: Environment): Seat[] {
  const seatsFrom = (foundIn: Seat["foundIn"], configs: [string, SeatConfig][]): Seat[] =>
    configs.map(([name, config]) => ({ name, ...withDefaults(config, env), family: familyFor(config, env), foundIn }));

  const installed = Object.entries(programs).filter(([program]) => findProgram(program, env));
  const keyed = Object.entries(vendorApis(env)).filter(([, { apiKeyEnv }]) => env[apiKeyEnv]?.trim());
  const discovered = [
    ...seatsFrom(
      "path",
      installed.map(([name, transport]) => [name, { transport }]),
    ),
    ...seatsFrom("environment", keyed),
  ];
  return [
    ...seatsFrom("settings", Object.entries(configured)),
    ...discovered.filter(({ name }) => !Object.hasOwn(configured, name)),
  ];
}
