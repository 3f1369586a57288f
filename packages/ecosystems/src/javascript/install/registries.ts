import type { Registries } from "../../contract/install.ts";
import { textOf } from "../../host/disk.ts";
import { userFolder } from "../../host/folders.ts";
import { settingsAsVariables, withoutUrlPasswords } from "../../host/settings.ts";

/** npm takes its variables in either case, and a mirror that is named for it serves the other managers too. */
function complete(found: Record<string, string>): Record<string, string> {
  const lowered = Object.entries(found).map(([name, value]) => [
    /^npm_/i.test(name) ? name.toLowerCase() : name,
    value,
  ]);
  const env: Record<string, string> = Object.fromEntries(lowered);
  const mirror = env.npm_config_registry;
  const others = mirror
    ? { YARN_REGISTRY: mirror, YARN_NPM_REGISTRY_SERVER: mirror, BUN_CONFIG_REGISTRY: mirror }
    : undefined;
  return { npm_config_fetch_retries: "1", ...others, ...env };
}

export function registries(): Registries {
  const npmrc = process.env.NPM_CONFIG_USERCONFIG ?? process.env.npm_config_userconfig ?? userFolder.home(".npmrc");
  const scopes = (textOf(npmrc) ?? "").match(/^@[\w.-]+:registry *=.*$/gm) ?? [];
  return {
    addresses:
      /npm_config_(?:registry|proxy|https_proxy|noproxy|fetch_retries)|YARN_(?:NPM_)?REGISTRY(?:_SERVER)?|(?:BUN_CONFIG|COREPACK_NPM)_REGISTRY/,
    paths: /NODE_EXTRA_CA_CERTS|npm_config_cafile/,
    fromFiles: settingsAsVariables(
      npmrc,
      /^(registry|(?:https-|no)?proxy|cafile) *= *(\S+)/gm,
      (key) => `npm_config_${key}`,
    ),
    complete,
    // The scopes' registries need a file, since a shell drops variables with such names.
    files: { npm_config_userconfig: withoutUrlPasswords(scopes.join("\n")) },
  };
}
