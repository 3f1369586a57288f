import { isAbsolute } from "node:path";
import { ecosystems, type Installer, type Registries } from "@crossexamine/ecosystems";
import { realPathOf, withoutUrlPasswords } from "@crossexamine/ecosystems/kit";

/** One project's installation may start another language's tools, so each is given the settings of all. */
export const loadInstallers = (): Promise<Installer[]> =>
  Promise.all(ecosystems().flatMap((each) => each.install?.() ?? []));

const forEveryTool: Registries = {
  addresses: /(?:https?|all|no)_proxy/,
  paths: /SSL_CERT_(?:FILE|DIR)|CURL_CA_BUNDLE|GIT_SSL_CAINFO/,
};

const isNamedBy = (pattern: RegExp | undefined, name: string) =>
  pattern !== undefined && new RegExp(`^(?:${pattern.source})$`, "i").test(name);

/** How the user's machine reaches its registries: mirrors, proxies and certificates, but no credentials. */
export function readRegistries(installers: Installer[]) {
  const env: Record<string, string> = {};
  const files: Record<string, string> = {};
  /** The files and folders that `env` names. */
  const paths = new Set<string>();
  for (const registries of [forEveryTool, ...installers.flatMap((each) => each.registries?.() ?? [])]) {
    const found: Record<string, string> = {};
    for (const [name, value] of [...(registries.fromFiles ?? []), ...Object.entries(process.env)]) {
      const isPath = isNamedBy(registries.paths, name);
      if (!value || !(isPath || isNamedBy(registries.addresses, name))) continue;
      const path = isPath && isAbsolute(value) ? realPathOf(value) : undefined;
      if (path) paths.add(path);
      found[name] = path ?? withoutUrlPasswords(value);
    }
    Object.assign(env, registries.complete?.(found) ?? found);
    Object.assign(files, registries.files);
  }
  return { env, files, paths: [...paths] };
}
