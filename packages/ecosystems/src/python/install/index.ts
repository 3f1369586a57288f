import { join } from "node:path";
import type { Installer, Recipe, Registries, Site, InstallStep as Step } from "../../contract/install.ts";
import { nativeSource } from "../../files/build-output.ts";
import { matching, present } from "../../files/project.ts";
import { userFolder } from "../../host/folders.ts";
import { findProgram } from "../../host/programs.ts";
import { settingsAsVariables } from "../../host/settings.ts";
import { manifests as known } from "../manifests.ts";
import { type PythonProject, readPythonProject, requirementFile } from "./project.ts";

const environment = ".venv";
/** Holds uv or Poetry if the user has none, apart from the project's own packages. */
const toolsFolder = ".cx-python";
const manifests = known.names;
const testSettings = ["tox.ini", "pytest.ini"];

/** Versions that come from git tags cannot be read in a snapshot. */
const madeUpVersion = ["SETUPTOOLS_SCM_PRETEND_VERSION", "PDM_BUILD_SCM_VERSION", "POETRY_DYNAMIC_VERSIONING_BYPASS"];
const orWithoutTags = (argv: string[]) => [argv, ["env", ...madeUpVersion.map((name) => `${name}=0.0.0`), ...argv]];

const pipIn = (folder: string, ...args: string[]) => [join(folder, "bin/python"), "-m", "pip", "install", ...args];
const pip = (...args: string[]) => pipIn(environment, ...args);
const each = (flag: string, values: string[]) => values.map((value) => `${flag}=${value}`);

function create(site: Site, folder: string, ...flags: string[]): Step {
  const argv = ["python3", "-m", "venv", "--clear", ...flags, join(site.folder, folder)];
  // In the project's folder, pyenv and its kin insist on the version that the project pins.
  return { ways: [argv, ["/bin/sh", "-c", 'cd / && exec "$@"', "elsewhere", ...argv]] };
}

const provide = (site: Site, tool: string): Step[] =>
  site.hasProgram(tool) ? [] : [create(site, toolsFolder), { ways: [pipIn(toolsFolder, tool)] }];

function uvSteps(site: Site, { extras, groups }: PythonProject): Step[] {
  const sync = ["uv", "sync", "--frozen", ...each("--extra", extras), ...each("--group", groups)];
  const anyPython = [...sync, "--python", join(site.folder, environment, "bin/python")];
  return [
    ...provide(site, "uv"),
    create(site, environment, "--without-pip"),
    { ways: [sync, ...orWithoutTags(anyPython)] },
    { ways: [["uv", "pip", "install", "pytest"]] },
  ];
}

function poetrySteps(site: Site, { extras, groups }: PythonProject): Step[] {
  const install = ["poetry", "install", "--no-interaction", ...each("--extras", extras), ...each("--with", groups)];
  return [
    ...provide(site, "poetry"),
    create(site, environment),
    { ways: [...orWithoutTags(install), [...install, "--no-root"]] },
    { ways: [pip("pytest")] },
  ];
}

function pipSteps(site: Site, project: PythonProject): Step[] {
  const { isPackage, dependencies, extras, groupRequirements, requirementFiles } = project;
  const itself = orWithoutTags(pip("--editable", extras.length > 0 ? `.[${extras.join(",")}]` : "."));
  // An application may declare its dependencies and still be no package that a back end can build.
  const withoutItself = dependencies.length > 0 ? [pip("--", ...dependencies)] : [];
  const forTests = [
    ...requirementFiles.test.map((file) => pip(`--requirement=${file}`)),
    ...(groupRequirements.length > 0 ? [pip("--", ...groupRequirements)] : []),
  ];
  return [
    create(site, environment),
    ...requirementFiles.main.map((file) => ({ ways: [pip(`--requirement=${file}`)] })),
    ...forTests.map((argv) => ({ ways: [argv], optional: true })),
    { ways: [pip("pytest")] },
    // Last, so that it replaces any release of the project that another package brought along.
    ...(isPackage ? [{ ways: [...itself, ...withoutItself] }] : []),
  ];
}

function choose(site: Site, project: PythonProject): Pick<Recipe, "strategy" | "steps"> {
  if (site.paths.has("uv.lock")) return { strategy: "uv", steps: uvSteps(site, project) };
  if (site.paths.has("poetry.lock") || project.usesPoetry)
    return { strategy: "poetry", steps: poetrySteps(site, project) };
  return { strategy: "pip", steps: pipSteps(site, project) };
}

function registries(): Registries {
  const files = [
    "/etc/pip.conf",
    userFolder.home(".pip/pip.conf"),
    userFolder.config("pip/pip.conf"),
    process.env.PIP_CONFIG_FILE,
  ];
  const line = /^((?:extra-)?index-url|trusted-host|find-links|proxy|cert) *[=:] *(\S+)/gm;
  return {
    addresses:
      /(?:PIP|UV)_(?:(?:EXTRA_)?INDEX_URL|NO_INDEX)|PIP_(?:TRUSTED_HOST|PROXY|RETRIES|(?:DEFAULT_)?TIMEOUT)|UV_(?:(?:DEFAULT_)?INDEX|NATIVE_TLS|HTTP_TIMEOUT)/,
    paths: /REQUESTS_CA_BUNDLE|PIP_CERT|(?:PIP|UV)_FIND_LINKS/,
    fromFiles: files.flatMap((file) => settingsAsVariables(file, line, (key) => `PIP_${key.toUpperCase()}`)),
    complete: (found) => (found.PIP_INDEX_URL ? { UV_INDEX_URL: found.PIP_INDEX_URL, ...found } : found),
  };
}

export const installer: Installer = {
  cacheVariables: ["POETRY_CACHE_DIR"],
  registries,
  // A virtual environment fits only the interpreter that made it.
  builtWith: () => findProgram("python3"),
  manifests: [...manifests, "requirements.txt", "requirements-dev.txt", ...testSettings],
  separators: ["uv.lock", "poetry.lock"],
  async recipeFor(site) {
    const lockfiles = present(site, "uv.lock", "poetry.lock");
    const markers = [...present(site, ...manifests), ...lockfiles, ...matching(site, requirementFile)];
    return {
      ...choose(site, await readPythonProject(site)),
      markers: markers.length > 0 ? markers : present(site, ...testSettings),
      lockfiles,
      inputs: [
        ...present(site, ".python-version", "uv.toml", "poetry.toml", "constraints.txt"),
        ...matching(site, /\/(?:pyproject\.toml|setup\.py)$|\.whl$/),
        ...matching(site, nativeSource),
      ],
      products: [toolsFolder],
      env: { VIRTUAL_ENV: join(site.folder, environment) },
      installEnv: {
        PIP_DISABLE_PIP_VERSION_CHECK: "1",
        PIP_NO_INPUT: "1",
        POETRY_KEYRING_ENABLED: "false",
        UV_LINK_MODE: "copy",
        // An interpreter in the sandbox's home folder would be gone by the first run.
        UV_PYTHON_DOWNLOADS: "never",
      },
      programFolders: [join(environment, "bin"), join(toolsFolder, "bin")],
    };
  },
};
