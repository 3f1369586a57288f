import type { Recipe, Site } from "../../contract/install.ts";
import { present } from "../../files/project.ts";
import { managerFiles } from "../package-json.ts";

/** Holds a package manager that the user lacks, or has in another version than the project needs. */
export const toolsFolder = ".cx-node";

interface Manager {
  /** The registry's package with the version that the project needs, unless any will do. */
  needed?: string;
  /** Installs exactly what the lockfile says. */
  frozen: string[];
  /** Resolves what the lockfile lacks. */
  loose: string[];
  /** Passes over install scripts, and over what older releases let pass. */
  lenient: string[];
  installEnv?: Record<string, string>;
}

const pnpmOfLockfile: Record<string, string> = { 5: "pnpm@7", 6: "pnpm@8" };
/** The newest major version that starts on every supported Node. */
const fallbacks: Record<string, string> = { pnpm: "pnpm@10", yarn: "yarn@1", bun: "bun@1" };

async function pnpm(site: Site, version?: string): Promise<Manager> {
  const format = /^lockfileVersion: ['"]?(\d+)/m.exec((await site.read("pnpm-lock.yaml")) ?? "")?.[1] ?? "";
  // A store beside the project would be left behind, with every link into it.
  const install = ["pnpm", "install", "--config.enable-global-virtual-store=false"];
  return {
    needed: version ? `pnpm@${version}` : pnpmOfLockfile[format],
    frozen: [...install, "--frozen-lockfile"],
    loose: [...install, "--no-frozen-lockfile"],
    lenient: ["--ignore-scripts", "--config.engine-strict=false", "--config.strict-peer-dependencies=false"],
  };
}

async function yarn(site: Site, version?: string): Promise<Manager> {
  const isModern = version ? !version.startsWith("1.") : /^__metadata:/m.test((await site.read("yarn.lock")) ?? "");
  if (!isModern) {
    const loose = ["yarn", "install", "--non-interactive"];
    // The `yarn` on PATH may be Corepack's, which would have to download one for every run.
    return {
      needed: `yarn@${version ?? 1}`,
      frozen: [...loose, "--frozen-lockfile"],
      loose,
      lenient: ["--ignore-scripts", "--ignore-engines"],
    };
  }
  return {
    needed: `@yarnpkg/cli-dist@${version ?? 4}`,
    frozen: ["yarn", "install", "--immutable"],
    loose: ["yarn", "install", "--no-immutable"],
    lenient: ["--mode=skip-build"],
    // Runners are started without Yarn, and so cannot use Plug'n'Play.
    installEnv: { YARN_NODE_LINKER: "node-modules", YARN_ENABLE_TELEMETRY: "0" },
  };
}

const managers: Record<string, (site: Site, version?: string) => Manager | Promise<Manager>> = {
  pnpm,
  yarn,
  bun: (_, version) => ({
    needed: version && `bun@${version}`,
    frozen: ["bun", "install", "--frozen-lockfile"],
    loose: ["bun", "install"],
    lenient: ["--ignore-scripts"],
  }),
};

const npm: Manager = {
  frozen: ["npm", "ci"],
  loose: ["npm", "install"],
  lenient: ["--ignore-scripts", "--legacy-peer-deps", "--engine-strict=false"],
};

/** `declared` is the manifest's `packageManager` field. */
export async function managerFor(
  site: Site,
  name: string,
  declared = "",
): Promise<Pick<Recipe, "steps" | "installEnv"> & { lock?: string }> {
  const version = /^\w+@(\d+\.\d+\.\d+(?:-[\w.]+)?)(?:\+|$)/.exec(declared)?.[1];
  const { needed, frozen, loose, lenient, installEnv } = (await managers[name]?.(site, version)) ?? npm;
  const names = Object.entries(managerFiles).flatMap(([owner, files]) => (owner === name ? files : []));
  const lock = present(site, ...names).find((file) => file !== "pnpm-workspace.yaml");
  const tool = needed ?? (site.hasProgram(name) ? undefined : fallbacks[name]);
  const fetchTool = tool ? [{ ways: [["npm", "install", "--no-save", "--prefix", toolsFolder, tool]] }] : [];
  const strict = lock ? [frozen, [...frozen, ...lenient]] : [loose];
  return { steps: [...fetchTool, { ways: [...strict, [...loose, ...lenient]] }], installEnv, lock };
}
