import { posix } from "node:path";
import * as z from "zod/mini";
import { lineOf, pathFrom } from "../../checks/part.ts";
import { globs, readYaml, Table } from "../../checks/sources/documents.ts";
import { allValues, readArguments, words } from "../../commands/arguments.ts";

import type { InnerCommand } from "../../contract/checks.ts";
import type { ProjectFiles } from "../../contract/project.ts";
import { findFile, foldersUp, matching, readText } from "../../files/project.ts";
import { packageManager, readPackageJson } from "../package-json.ts";
import { readScriptCall } from "../script-calls.ts";

const Patterns = z.union([
  z.array(z.string()),
  z.pipe(
    z.object({ packages: z.array(z.string()) }),
    z.transform(({ packages }) => packages),
  ),
]);

/** The packages of the workspace around a folder. */
async function workspaceOf(project: ProjectFiles, cwd: string) {
  for (const root of foldersUp(cwd)) {
    const own = findFile(project, root, "pnpm-workspace.yaml");
    const patterns = Patterns.safeParse(
      own ? (await readYaml(project, own)).data : (await readPackageJson(project, root))?.workspaces,
    ).data;
    if (!patterns) continue;
    const isMember = globs(patterns.map((pattern) => pattern.replace(/^(!?)\.\/|\/$/g, "$1")));
    const folders = matching(project, /\/package\.json$/)
      .map(posix.dirname)
      .filter((folder) => isMember(posix.relative(`/${root}`, `/${folder}`)));
    return {
      root,
      members: await Promise.all(
        folders.sort().map(async (folder) => ({ folder, manifest: await readPackageJson(project, folder) })),
      ),
    };
  }
  return undefined;
}

/** The members that filters select, by name or by folder. One that selects by dependency or by change selects any. */
async function selected(project: ProjectFiles, cwd: string, filters: string[]) {
  const workspace = await workspaceOf(project, cwd);
  const plain = filters.map((filter) => (/\.\.\.|\[/.test(filter) ? "*" : filter.replace(/[{}]|\.\/|\/$/g, "")));
  const isSelected = globs(plain.every((filter) => filter.startsWith("!")) ? ["*", ...plain] : plain, { bash: true });
  const isExcluded = globs(
    plain.flatMap((filter) => (filter.startsWith("!") ? filter.slice(1) : [])),
    { bash: true },
  );
  return workspace?.members.filter(({ folder, manifest }) => {
    const names = [
      posix.relative(`/${workspace.root}`, `/${folder}`),
      manifest?.name,
      manifest?.name?.split("/")[1],
    ].filter((name) => name !== undefined);
    return names.some(isSelected) && !names.some(isExcluded);
  });
}

async function inPackages(
  project: ProjectFiles,
  cwd: string,
  filters: string[],
  scripts: string[],
  args: string[] = [],
) {
  const manager = await packageManager(project, cwd);
  const passed = manager === "npm" && args.length > 0 && args[0] !== "--" ? ["--", ...args] : args;
  const members = await selected(project, cwd, filters);
  return (
    members &&
    scripts.flatMap((task) =>
      members
        .filter(({ manifest }) => manifest && Object.hasOwn(manifest.scripts, task))
        .map(({ folder, manifest }) => ({
          script: lineOf([manager, "run", task, ...passed]),
          cwd: folder,
          task,
          name: manifest?.name,
        })),
    )
  );
}

/** Turbo runs what a task depends on first, so such a task is still run through it. */
async function turbo(args: string[], project: ProjectFiles, cwd: string): Promise<InnerCommand[] | undefined> {
  const own = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  const { operands } = readArguments(
    own,
    words("--filter -F --concurrency --cache-dir --log-order --output-logs --ui --env-mode"),
  );
  const tasks = operands.filter((word) => word !== "run");
  const text = (await readText(project, cwd, "turbo.json", "turbo.jsonc")) ?? "";
  const config = Table.safeParse((await readYaml(project, posix.join(cwd, "turbo.json"))).data).data;
  const defined = Table.safeParse(config?.tasks ?? config?.pipeline).data;
  const standsAlone = (task: string) =>
    defined !== undefined && !/"dependsOn":\[[^\]]/.test(JSON.stringify(defined[task] ?? {}));
  const manager = await packageManager(project, cwd);
  const atRoot = tasks
    .filter((task) => text.includes(`"//#${task}"`))
    .map((task) => ({ script: lineOf([manager, "run", task]), cwd }));
  const commands = (await inPackages(project, cwd, allValues(own, ["--filter", "-F"]), tasks))?.map(
    ({ script, cwd: folder, task, name }) => ({
      script,
      cwd: folder,
      ...(name &&
        !standsAlone(task) && {
          through: { argv: ["turbo", "run", task, "--continue"], cwd, select: [`--filter=${name}`] },
        }),
    }),
  );
  return commands && [...atRoot, ...commands];
}

/** `run-s lint test:*` and `concurrently "npm:lint" "tsc"`. */
async function several(program: string, args: string[], project: ProjectFiles, cwd: string): Promise<InnerCommand[]> {
  const manager = await packageManager(project, cwd);
  const names = Object.keys((await readPackageJson(project, cwd))?.scripts ?? {});
  const valued =
    program === "concurrently"
      ? words("-n --names -c --prefix-colors -p --prefix -m --max-processes -s --success")
      : ["--max-parallel"];
  return readArguments(args, valued).operands.flatMap((operand) => {
    const call = program === "concurrently" ? /^(?:npm|pnpm|yarn|bun):(.*)/.exec(operand)?.[1] : operand;
    if (call === undefined) return { script: operand, cwd };
    const [pattern = "", ...rest] = call.split(" ");
    const matches = globs([pattern.replaceAll(":", "/")], { bash: program === "concurrently" });
    return names
      .filter((name) => matches(name.replaceAll(":", "/")))
      .map((name) => ({ script: [lineOf([manager, "run", name]), ...rest].join(" "), cwd }));
  });
}

/** The scripts that a command runs in several packages, or side by side. */
export async function commandsBehind(
  argv: readonly string[],
  project: ProjectFiles,
  cwd: string,
): Promise<InnerCommand[] | undefined> {
  const [program = "", ...args] = argv;
  if (program === "turbo") return turbo(args, project, cwd);
  if (program === "dotenv" && args.includes("--")) {
    // A copy has only the env files that are committed. Without one, dotenv adds nothing.
    const own = args.slice(0, args.indexOf("--"));
    const loads = own.includes("-v") || own.includes("-c") || findFile(project, cwd, ".env", ...allValues(own, ["-e"]));
    return loads ? undefined : [{ script: lineOf(args.slice(own.length + 1)), cwd }];
  }
  if (words("run-s run-p npm-run-all npm-run-all2 concurrently").includes(program))
    return several(program, args, project, cwd);
  if (program === "lerna" || (program === "yarn" && args[0] === "workspaces")) {
    const { operands } = readArguments(
      args,
      words("--scope --include --exclude --ignore --concurrency -j --jobs --from"),
    );
    const task = operands.includes("run") ? operands[operands.indexOf("run") + 1] : undefined;
    const filters = [
      ...allValues(args, ["--scope", "--include"]),
      ...allValues(args, ["--ignore", "--exclude"]).map((name) => `!${name}`),
    ];
    return task === undefined ? undefined : inPackages(project, cwd, filters, [task]);
  }
  const call = readScriptCall(program, args);
  if (!call?.definedIn?.length || call.definedIn.includes("/")) return undefined;
  const start = pathFrom(cwd, call.folder);
  const commands = await inPackages(project, start, call.packages, call.names, call.args);
  const { asProgram } = call;
  if (commands?.length || !asProgram || (call.names[0] !== "exec" && call.packages.length === 0)) return commands;
  const isOwnCommand = call.needsNoTask && call.names[0] !== "exec";
  return isOwnCommand
    ? undefined
    : (await selected(project, start, call.packages))?.map(({ folder }) => ({
        script: lineOf(asProgram),
        cwd: folder,
      }));
}
