import { join, resolve } from "node:path";
import { InputError } from "@crossexamine/core";
import { agents, type Surroundings } from "../agents/index.ts";
import { collect, refuseEscape } from "../collect.ts";
import { readText } from "../files.ts";
import { recordPathOf } from "../install-record.ts";
import type { AgentName, FileChange, Level, Plan } from "../model.ts";
import type { InstallRequest, UninstallRequest } from "../plan.ts";
import { signature, skillName, skillText } from "./text.ts";

/** The agents that get the skill, and where each looks for a project's skills. */
const projectFolders: Partial<Record<AgentName, string>> = { claude: ".claude", codex: ".agents" };

interface SkillFile {
  target: AgentName;
  path: string;
}

function skillFiles(names: readonly AgentName[], level: Level, { env, repositoryRoot }: Surroundings): SkillFile[] {
  return [...new Set(names)].flatMap((target) => {
    const projectFolder = projectFolders[target];
    if (!projectFolder) return [];
    const folder =
      level === "user" ? agents[target].home(env) : repositoryRoot && resolve(repositoryRoot, projectFolder);
    return folder ? { target, path: join(folder, "skills", skillName, "SKILL.md") } : [];
  });
}

function planOf(
  action: Plan["action"],
  files: SkillFile[],
  surroundings: Surroundings,
  change: (file: SkillFile) => FileChange,
) {
  const distinct = [...new Map(files.map((file) => [file.path, file])).values()];
  const steps = distinct.map((file) => ({ target: file.target, plan: () => change(file) }));
  const plan = collect(action, steps, recordPathOf(surroundings.env));
  return action === "install" ? plan : { ...plan, unchanged: [] };
}

/** The `cx ask` skill, for those of the agents that can use it: Claude Code and Codex. Reads files and writes none. */
export function planSkillInstall(request: InstallRequest): Plan {
  const { level, repositoryRoot } = request;
  const root = level === "project" ? repositoryRoot : undefined;
  if (level === "project" && root === undefined) {
    throw new InputError("A project's skill needs a git repository", "Run this inside one, or choose the user level.");
  }
  const launcher = { node: resolve(request.launcher.node), script: resolve(request.launcher.script) };
  const text = skillText(root ? undefined : launcher);
  return planOf("install", skillFiles(request.agents, level, request), request, ({ target, path }) => {
    refuseEscape(path, root);
    const before = readText(path);
    if (before?.trim() && !before.includes(signature)) {
      throw new InputError(`${path} is a skill of your own`, "Rename its folder and try again.");
    }
    const after = before?.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text;
    return { target, path, before, after, notes: ['In a new session, say "cross-examine this" about a decision.'] };
  });
}

/** Reads files and writes none. A skill that the user has made their own stays. */
export function planSkillUninstall(request: UninstallRequest): Plan {
  const levels: Level[] = request.level ? [request.level] : ["user", "project"];
  const files = levels.flatMap((level) => skillFiles(request.agents ?? ["claude", "codex"], level, request));
  return planOf("uninstall", files, request, ({ target, path }) => {
    const before = readText(path);
    return { target, path, before, after: before?.includes(signature) ? undefined : before, notes: [] };
  });
}
