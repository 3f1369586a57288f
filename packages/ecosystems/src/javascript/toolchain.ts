import { basename, dirname, join } from "node:path";
import { words } from "../commands/arguments.ts";
import type { Toolchain } from "../contract/toolchain.ts";
import { pathsIn } from "../host/disk.ts";
import { pathVariable, userFolder } from "../host/folders.ts";
import { builds } from "./builds.ts";
import { caches } from "./caches.ts";
import { fetchedByNpx, npxHome } from "./npx-home.ts";

/**
 * A task's cached result may not know of a change to a dependency. Daemons cannot outlive the sandbox, and a report
 * to the tool's makers would count as a run that needs the network.
 */
const quietTools = {
  TURBO_FORCE: "true",
  TURBO_DAEMON: "false",
  TURBO_TELEMETRY_DISABLED: "1",
  TURBO_NO_UPDATE_NOTIFIER: "1",
  NX_SKIP_NX_CACHE: "true",
  NX_DAEMON: "false",
  NX_NO_CLOUD: "true",
  DENO_NO_UPDATE_CHECK: "1",
  NEXT_TELEMETRY_DISABLED: "1",
  CHECKPOINT_DISABLE: "1",
};

/** Node looks for packages in every folder above, which a worktree inside another checkout relies on. */
export function moduleFolders(folder: string): string[] {
  const parent = dirname(folder);
  return [join(folder, "node_modules"), ...(parent === folder ? [] : moduleFolders(parent))];
}

const dependencyFolder = /^(?:node_modules|bower_components|\.yarn|\.pnp\..+)$/;
/** These are written by an install, and so are as current as the dependencies. */
const installProduct = /^(?:next-env\.d\.ts|\.nuxt|\.svelte-kit|\.astro)$/;

/** `tsc --build` skips a project whose files are older than such a record. */
function holdsBuildInfo(folder: string): boolean {
  const entries = [".tmp", ".cache"].flatMap((cache) => pathsIn(join(folder, cache)));
  return entries.some((path) => /tsbuildinfo$|^(?:tsc|typescript)$/.test(basename(path)));
}

/** As long as the path of the socket of Python's `multiprocessing`. */
const longSocket = 'path.join(os.tmpdir(), "s".repeat(32))';
const callsItself = (listen: string, connect: string) =>
  `node -e 'const server = net.createServer(() => process.exit()).listen(${listen}, () => net.connect(${connect}))'`;

export const toolchain: Toolchain = {
  programs: words("node npm npx pnpm yarn bun deno corepack"),
  ownLookups: {
    programs: words("npm npx pnpm yarn bun"),
    starts: words(".npmrc .yarnrc .bunfig.toml .config/pnpm .gitconfig .node_modules .node_libraries"),
  },
  variables: words("NVM_DIR FNM_DIR VOLTA_HOME PNPM_HOME COREPACK_HOME BUN_INSTALL DENO_DIR PLAYWRIGHT_BROWSERS_PATH"),
  systemSecrets: [
    "/etc/npmrc",
    "/usr/etc/npmrc",
    "/usr/local/etc/npmrc",
    "/opt/homebrew/etc/npmrc",
    "/opt/local/etc/npmrc",
  ],
  trials: [
    {
      program: "node",
      what: "listen on a port",
      script: callsItself('0, "127.0.0.1"', 'server.address().port, "127.0.0.1"'),
    },
    { program: "node", what: "listen on a socket in TMPDIR", script: callsItself(longSocket, "server.address()") },
  ],
  homes() {
    const { home, data, cache, systemCache } = userFolder;
    return [
      { folder: pathVariable("NVM_DIR") ?? home(".nvm"), parts: ["versions", "alias", "nvm.sh"] },
      ...[pathVariable("FNM_DIR") ?? data("fnm"), home(".fnm"), home("Library/Application Support/fnm")].map(
        (folder) => ({ folder }),
      ),
      { folder: pathVariable("VOLTA_HOME") ?? home(".volta"), parts: ["bin", "tools", "layout.v3", "layout.v4"] },
      { folder: pathVariable("PNPM_HOME") ?? (process.platform === "darwin" ? home("Library/pnpm") : data("pnpm")) },
      { folder: pathVariable("COREPACK_HOME") ?? cache("node/corepack") },
      { folder: pathVariable("BUN_INSTALL") ?? home(".bun"), parts: ["bin", "install"] },
      {
        folder: home(".npm"),
        parts: ["_npx", "_cacache"],
        needsWrites: true,
        withoutWrites: fetchedByNpx,
      },
      { folder: home(".yarn/berry/cache") },
      // What programs have stored lies beside these.
      { folder: pathVariable("DENO_DIR") ?? systemCache("deno"), parts: ["remote", "deps", "npm"] },
      { folder: pathVariable("PLAYWRIGHT_BROWSERS_PATH") ?? systemCache("ms-playwright") },
    ];
  },
  packageFolders: ["node_modules"],
  cacheNames: [".turbo", ".nx", ".nyc_output"],
  projectPrograms: (folder) => [join(folder, "node_modules/.bin")],
  scratchNames: words(".cache .tmp .vite .vite-temp .vitest .vitest-cache"),
  builds,
  caches,
  kindOfIgnored(path, source) {
    const name = basename(path);
    // A link must lead to what its name promises.
    if (source !== path) return name === "node_modules" && basename(source) === name ? "dependencies" : undefined;
    return dependencyFolder.test(name) || installProduct.test(name) ? "dependencies" : undefined;
  },
  packageLists: (folder) => pathsIn(folder).filter((path) => basename(path).startsWith("@")),
  filesWithPaths: (folder) => pathsIn(join(folder, ".bin")),
  needs: ({ root, dependencies, allowNetwork, isOwnInstall, layout }) => ({
    ownHomes: layout === "overlay" || allowNetwork ? undefined : { npm_config_cache: npxHome() },
    env: {
      ...quietTools,
      npm_config_update_notifier: "false",
      pnpm_config_verify_deps_before_run: "false",
      ...(!allowNetwork && { COREPACK_ENABLE_NETWORK: "0", npm_config_offline: "true" }),
    },
    readOnly: moduleFolders(dirname(root)),
    judgesByTime: !isOwnInstall && dependencies.some(({ source }) => holdsBuildInfo(source)),
  }),
};
