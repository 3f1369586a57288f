import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import { realPathOf, textOf } from "../run/files.ts";
import { settingsFiles } from "../run/known-toolchains.ts";
import { urlPassword } from "../run/tool-settings.ts";

const addressVariable = new RegExp(
  `^(?:${[
    "(?:https?|all|no)_proxy",
    "npm_config_(?:registry|proxy|https_proxy|noproxy|fetch_retries)",
    "YARN_(?:REGISTRY|NPM_REGISTRY_SERVER)|BUN_CONFIG_REGISTRY|COREPACK_NPM_REGISTRY",
    "PIP_(?:INDEX_URL|EXTRA_INDEX_URL|NO_INDEX|TRUSTED_HOST|PROXY|RETRIES|(?:DEFAULT_)?TIMEOUT)",
    "UV_(?:INDEX|DEFAULT_INDEX|INDEX_URL|EXTRA_INDEX_URL|NO_INDEX|NATIVE_TLS|HTTP_TIMEOUT)",
    "GO(?:PROXY|NOPROXY|SUMDB|NOSUMDB|PRIVATE|INSECURE)",
    "CARGO_(?:HTTP_PROXY|REGISTRIES_\\w+_(?:INDEX|PROTOCOL))",
  ].join("|")})$`,
  "i",
);

/** These name certificates, or folders of packages. */
const pathVariable =
  /^(?:SSL_CERT_(?:FILE|DIR)|NODE_EXTRA_CA_CERTS|(?:REQUESTS|CURL)_CA_BUNDLE|GIT_SSL_CAINFO|CARGO_HTTP_CAINFO|npm_config_cafile|PIP_CERT|(?:PIP|UV)_FIND_LINKS)$/i;

type Variables = [name: string, value: string][];

function settingsIn(path: string | undefined, line: RegExp, nameOf: (key: string) => string): Variables {
  const lines = (textOf(path ?? "") ?? "").matchAll(line);
  return [...lines].map(([, key = "", value = ""]) => [
    nameOf(key.replaceAll("-", "_")),
    value.replace(/^["']|["']$/g, ""),
  ]);
}

const npmrc = () => process.env.NPM_CONFIG_USERCONFIG ?? process.env.npm_config_userconfig ?? join(homedir(), ".npmrc");

/** The settings files stay hidden, since they also hold tokens. */
function fromFiles(): Variables {
  const { env } = process;
  const pipFiles = ["/etc/pip.conf", join(homedir(), ".pip/pip.conf"), settingsFiles().pip, env.PIP_CONFIG_FILE];
  const pipLine = /^((?:extra-)?index-url|trusted-host|find-links|proxy|cert) *[=:] *(\S+)/gm;
  return [
    ...settingsIn(npmrc(), /^(registry|(?:https-|no)?proxy|cafile) *= *(\S+)/gm, (key) => `npm_config_${key}`),
    ...pipFiles.flatMap((file) => settingsIn(file, pipLine, (key) => `PIP_${key.toUpperCase()}`)),
    ...settingsIn(settingsFiles().go, /^(GO\w+)=(.*)/gm, String),
  ];
}

/** Where a user has named a mirror for one tool, it serves the others of its language. */
const heirs: Record<string, string[]> = {
  npm_config_registry: ["YARN_REGISTRY", "YARN_NPM_REGISTRY_SERVER", "BUN_CONFIG_REGISTRY"],
  PIP_INDEX_URL: ["UV_INDEX_URL"],
};

export interface Registries {
  env: Record<string, string>;
  /** The files and folders that `env` names. */
  paths: string[];
  /** The scopes' registries, as an `.npmrc`. A shell drops variables with such names. */
  npmrc: string;
}

/** How the user's machine reaches its registries: mirrors, proxies and certificates, but no credentials. */
export function readRegistries(): Registries {
  const env: Record<string, string> = {};
  const paths = new Set<string>();
  for (const [given, value] of [...fromFiles(), ...Object.entries(process.env)]) {
    const name = /^npm_config_/i.test(given) ? given.toLowerCase() : given;
    if (!value || !(addressVariable.test(name) || pathVariable.test(name))) continue;
    const path = pathVariable.test(name) && isAbsolute(value) ? realPathOf(value) : undefined;
    if (path) paths.add(path);
    env[name] = path ?? value.replace(urlPassword, "");
  }
  for (const [name, others] of Object.entries(heirs)) {
    const mirror = env[name];
    if (mirror) for (const other of others) env[other] ??= mirror;
  }
  const scopes = (textOf(npmrc()) ?? "").match(/^@[\w.-]+:registry *=.*$/gm) ?? [];
  return { env, paths: [...paths], npmrc: scopes.join("\n").replace(urlPassword, "") };
}
