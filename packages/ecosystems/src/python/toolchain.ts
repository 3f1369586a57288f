import { basename, delimiter, join } from "node:path";
import { words } from "../commands/arguments.ts";
import type { RunContext, RunNeeds, Toolchain } from "../contract/toolchain.ts";
import { foldersUp } from "../files/project.ts";
import { namesIn, pathsIn, statOf } from "../host/disk.ts";
import { pathVariable, userFolder } from "../host/folders.ts";
import { caches } from "./caches.ts";
import {
  interpreterOf,
  isVirtualEnv,
  outsideSitePackages,
  ownInstalls,
  sitePackagesOf,
  virtualEnvNames,
} from "./environments.ts";

/** These are written by an install, and so are as current as the dependencies. */
const installProduct = /^(?:__pypackages__|.+\.egg-info|_?_version(?:__)?\.py)$/;
const pathFile = /\.(?:pth|egg-link)$|\/_+editable[^/]*\.py$/;

/** What `activate` would set for the project's environment nearest to `cwd`, unless the user has activated one. */
function activation({ root, cwd }: RunContext, environments: string[]): Record<string, string> {
  const nearest = foldersUp(cwd)
    .flatMap((folder) => virtualEnvNames.map((name) => join(folder, name)))
    .find((path) => environments.includes(path));
  if (nearest === undefined || process.env.VIRTUAL_ENV) return {};
  const VIRTUAL_ENV = join(root, nearest);
  return { VIRTUAL_ENV, PATH: [join(VIRTUAL_ENV, "bin"), process.env.PATH].join(delimiter) };
}

function needs(run: RunContext): RunNeeds {
  const { root, cwd, isOwnInstall } = run;
  const environments = run.dependencies.filter(({ source }) => isVirtualEnv(source));
  const folders = environments.map(({ source }) => source);
  const outside = isOwnInstall ? [] : outsideSitePackages(root, cwd);
  // Python would load an installed copy of the project, or the live one, unless the snapshot's comes first.
  const misleading = [
    ...ownInstalls(root, folders.flatMap(sitePackagesOf)).filter(({ editable }) => !editable),
    ...ownInstalls(root, outside).filter(({ editable }) => !editable || run.layout === "relocate"),
  ];
  return {
    env: {
      ...(!run.allowNetwork && { UV_OFFLINE: "1" }),
      ...(environments.length > 0 && { UV_NO_SYNC: "1" }),
      ...(misleading.length > 0 && { PYTHONPATH: misleading.map(({ sources }) => sources).join(delimiter) }),
    },
    activation: activation(
      run,
      environments.map(({ path }) => path),
    ),
    programs: folders.flatMap(interpreterOf),
    watched: outside,
  };
}

/** Downloaded packages, what is known about them, and the environments of tools that were run before. */
const onlyReadByUv = /\/(?:archive|wheels|simple|environments)-v\d+$/;

export const toolchain: Toolchain = {
  programs: words("python python3 pytest uv poetry ruff mypy"),
  ownLookups: {
    programs: words("python python3 pytest uv poetry"),
    starts: words(".inputrc .terminfo .local/lib/python .config/uv .config/pypoetry"),
  },
  variables: words("PYENV_ROOT PYENV_VERSION VIRTUAL_ENV CONDA_PREFIX UV_PYTHON_INSTALL_DIR UV_TOOL_DIR"),
  installationVariables: ["VIRTUAL_ENV"],
  installationParts: ["pyvenv.cfg", "conda-meta", "pyenv.d"],
  systemSecrets: ["/etc/pip.conf"],
  trials: [
    {
      program: "python3",
      what: "start Python's worker processes",
      script: "python3 -c 'import multiprocessing as m; m.Lock(); m.Manager().shutdown()'",
    },
    {
      program: "python3",
      what: "open a terminal",
      script: "python3 -c 'import os; os.write(os.openpty()[1], b\"x\")'",
    },
    { program: "uv", what: "run uv", script: "uv run --no-project --quiet true" },
  ],
  homes() {
    const { home, data, cache, systemCache } = userFolder;
    const tools = pathVariable("UV_TOOL_DIR") ?? data("uv/tools");
    return [
      { folder: pathVariable("PYENV_ROOT") ?? home(".pyenv") },
      { folder: pathVariable("UV_PYTHON_INSTALL_DIR") ?? data("uv/python") },
      // uv locks this folder before it starts any tool, so only what lies in it is read-only.
      { folder: tools, parts: namesIn(tools).filter((name) => !name.startsWith(".")) },
      {
        folder: cache("uv"),
        needsWrites: true,
        withoutWrites: () => pathsIn(cache("uv")).filter((path) => onlyReadByUv.test(path)),
      },
      { folder: data("pipx/venvs") },
      { folder: systemCache("pypoetry/virtualenvs") },
    ];
  },
  ignoredWithoutGit: ["venv"],
  packageFolders: ["site-packages", "dist-packages"],
  projectPrograms(folder, root) {
    // An environment that the user has activated is on PATH already.
    const environments = process.env.VIRTUAL_ENV ? [] : [".venv", "venv", "env"].map((name) => join(folder, name));
    return environments.filter((path) => statOf(join(root, path, "pyvenv.cfg"))).map((path) => join(path, "bin"));
  },
  scratchNames: ["__pycache__", ".lock"],
  kindOfIgnored: (path, source) =>
    isVirtualEnv(source) || (source === path && installProduct.test(basename(path))) ? "dependencies" : undefined,
  packageLists: sitePackagesOf,
  // The first import writes bytecode into a package's folder. An install also rewrites the record beside it.
  changesWithUse: (path) => /\/site-packages\/\w+$/.test(path),
  caches,
  filesWithPaths(folder) {
    if (!isVirtualEnv(folder)) return [];
    const entries = sitePackagesOf(folder).flatMap(pathsIn);
    const origins = entries.filter((path) => path.endsWith(".dist-info")).map((path) => join(path, "direct_url.json"));
    return [...pathsIn(join(folder, "bin")), ...entries.filter((path) => pathFile.test(path)), ...origins];
  },
  needs,
};
