import { join } from "node:path";
import { nativeSource } from "../../run/generated-output.ts";
import { matching, present, type Recipe, type Site, type Step, type Strategy } from "../strategy.ts";
import { type PythonProject, readPythonProject, requirementFile } from "./python-project.ts";

const environment = ".venv";
/** Holds uv or Poetry if the user has none, apart from the project's own packages. */
const toolsFolder = ".cx-python";
const manifests = ["pyproject.toml", "setup.py", "setup.cfg"];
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

export const python: Strategy = {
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
