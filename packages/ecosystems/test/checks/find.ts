import { type FindOptions, findProjectChecks } from "../../src/checks.ts";

export type Files = Record<string, string | object>;

export function projectOf(files: Files) {
  const read = async (path: string) => (typeof files[path] === "object" ? JSON.stringify(files[path]) : files[path]);
  return { paths: new Set(Object.keys(files)), read };
}

interface Options extends Omit<FindOptions, "installed" | "change"> {
  /** Every other program is on PATH. */
  absent?: string[];
  /** Ignored paths that the working tree has. */
  present?: string[];
  /** The changed files, with their new text. */
  changed?: Files;
}

export const installedBut = (absent: string[] = [], present: string[] = []) => ({
  hasProgram: (name: string) => !absent.includes(name),
  hasPath: (path: string) => present.some((each) => `${each}/`.startsWith(`${path}/`)),
});

export async function find(files: Files, { absent, present, changed, ...options }: Options = {}) {
  const change = changed && { paths: Object.keys(changed), after: projectOf({ ...files, ...changed }) };
  const found = await findProjectChecks(projectOf(files), {
    ...options,
    installed: installedBut(absent, present),
    change,
  });
  return {
    ...found,
    names: found.checks.map(({ name }) => name),
    commands: found.checks.map(({ check }) => check.argv.join(" ")),
    whys: Object.fromEntries(found.leftOut.map(({ command, why }) => [command, why])),
  };
}

export const scripts = (table: Record<string, string>, more = {}) => ({ "package.json": { scripts: table, ...more } });

/** A workflow of one job. JSON is YAML too. */
export const workflow = (steps: (string | object)[], job = {}, top = {}) => ({
  ".github/workflows/ci.yml": {
    on: "pull_request",
    jobs: { all: { steps: steps.map((step) => (typeof step === "string" ? { run: step } : step)), ...job } },
    ...top,
  },
});

/** An expression of GitHub Actions. */
export const expression = (text: string) => `\${{ ${text} }}`;
