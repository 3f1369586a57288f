import { homedir } from "node:os";
import { delimiter, isAbsolute, join } from "node:path";

/** A tool's folder in the home folder. */
export interface ToolHome {
  folder: string;
  /** The parts that hold no credentials, where others might. */
  parts?: string[];
  /** The tool writes here as it works, so this is shown only where writes can be discarded. */
  needsWrites?: boolean;
}

export const baseFolderVariables = ["XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME"];

/** These say where toolchains are, or which version to use. */
export const toolchainVariables = [
  ...baseFolderVariables,
  ...["PATH", "JAVA_HOME", "DEVELOPER_DIR", "SDKROOT"],
  ...["NVM_DIR", "FNM_DIR", "VOLTA_HOME", "PNPM_HOME", "COREPACK_HOME", "BUN_INSTALL", "PLAYWRIGHT_BROWSERS_PATH"],
  ...["MISE_DATA_DIR", "ASDF_DIR", "ASDF_DATA_DIR", "RBENV_ROOT", "RBENV_VERSION"],
  ...["PYENV_ROOT", "PYENV_VERSION", "VIRTUAL_ENV", "CONDA_PREFIX", "UV_PYTHON_INSTALL_DIR", "UV_TOOL_DIR"],
  ...["RUSTUP_HOME", "RUSTUP_TOOLCHAIN", "CARGO_HOME", "GOROOT", "GOPATH", "GOMODCACHE", "GOCACHE", "GOTOOLCHAIN"],
];

function named(variable: string): string | undefined {
  const [path = ""] = (process.env[variable] ?? "").split(delimiter);
  return isAbsolute(path) ? path : undefined;
}

const home = (path: string) => join(homedir(), path);
const data = (path: string) => join(named("XDG_DATA_HOME") ?? home(".local/share"), path);
const cache = (path: string) => join(named("XDG_CACHE_HOME") ?? home(".cache"), path);
const config = (path: string) => join(named("XDG_CONFIG_HOME") ?? home(".config"), path);
const onMac = () => process.platform === "darwin";
const systemCache = (path: string) => (onMac() ? home(`Library/Caches/${path}`) : cache(path));

export const cargoHome = () => named("CARGO_HOME") ?? home(".cargo");

export const settingsFiles = () => ({
  cargo: [join(cargoHome(), "config.toml"), join(cargoHome(), "config")],
  mise: config("mise/config.toml"),
  pip: config("pip/pip.conf"),
  go: onMac() ? home("Library/Application Support/go/env") : config("go/env"),
});

export const goCache = (goSettings: Record<string, string>): string =>
  named("GOCACHE") ?? goSettings.GOCACHE ?? systemCache("go-build");

/** `goSettings` are those of `go env -w`. */
export function toolHomes(goSettings: Record<string, string>): ToolHome[] {
  const go = (variable: string) => named(variable) ?? goSettings[variable]?.split(delimiter)[0];
  return [
    { folder: named("NVM_DIR") ?? home(".nvm"), parts: ["versions", "alias", "nvm.sh"] },
    { folder: named("FNM_DIR") ?? data("fnm") },
    { folder: named("VOLTA_HOME") ?? home(".volta"), parts: ["bin", "tools", "layout.v3", "layout.v4"] },
    { folder: named("PNPM_HOME") ?? (onMac() ? home("Library/pnpm") : data("pnpm")) },
    { folder: named("COREPACK_HOME") ?? cache("node/corepack") },
    { folder: named("BUN_INSTALL") ?? home(".bun"), parts: ["bin", "install"] },
    { folder: home(".npm"), parts: ["_npx", "_cacache"], needsWrites: true },
    { folder: home(".yarn/berry/cache") },
    { folder: named("PLAYWRIGHT_BROWSERS_PATH") ?? systemCache("ms-playwright") },

    { folder: named("MISE_DATA_DIR") ?? data("mise") },
    { folder: named("ASDF_DATA_DIR") ?? home(".asdf") },
    { folder: named("ASDF_DIR") ?? home(".asdf") },
    { folder: home(".tool-versions") },
    {
      folder: named("RBENV_ROOT") ?? home(".rbenv"),
      parts: ["bin", "libexec", "rbenv.d", "shims", "version", "versions"],
    },

    { folder: named("PYENV_ROOT") ?? home(".pyenv") },
    { folder: named("UV_PYTHON_INSTALL_DIR") ?? data("uv/python") },
    { folder: named("UV_TOOL_DIR") ?? data("uv/tools") },
    { folder: cache("uv"), needsWrites: true },
    { folder: data("pipx/venvs") },
    { folder: systemCache("pypoetry/virtualenvs") },

    { folder: named("RUSTUP_HOME") ?? home(".rustup") },
    { folder: cargoHome(), parts: ["bin", "registry", "git"] },

    { folder: go("GOMODCACHE") ?? join(go("GOPATH") ?? home("go"), "pkg/mod") },
    { folder: join(go("GOPATH") ?? home("go"), "pkg/sumdb") },
    { folder: goCache(goSettings), needsWrites: true },

    { folder: home(".sdkman/candidates") },
    { folder: home(".m2"), parts: ["repository", "wrapper"] },
    { folder: home(".gradle"), parts: ["caches", "wrapper"], needsWrites: true },
  ];
}
