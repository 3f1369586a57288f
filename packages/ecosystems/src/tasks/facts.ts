import * as z from "zod/mini";
import type { DeclaredVersion, Facts } from "../contract/facts.ts";
import type { ProjectFiles } from "../contract/project.ts";
import { readManifest, readText } from "../files/project.ts";
import { toolchainRequired } from "../files/versions.ts";

const MiseTools = z.object({ tools: z.record(z.string(), z.unknown()) });

const pinned = (tool: string, versions: unknown[]) =>
  versions.flatMap((version) =>
    toolchainRequired(tool === "golang" ? [tool, "go"] : [tool], typeof version === "string" ? version : undefined),
  );

async function versionsIn(project: ProjectFiles, path: string): Promise<DeclaredVersion[]> {
  if (path.endsWith(".toml")) {
    const tools = (await readManifest(project, ".", path, MiseTools))?.tools ?? {};
    return Object.entries(tools).flatMap(([tool, version]) => pinned(tool, [version].flat()));
  }
  const lines = (await readText(project, ".", path))?.split("\n") ?? [];
  return lines.map((line) => line.split(/\s+/)).flatMap(([tool = "", ...versions]) => pinned(tool, versions));
}

export const facts: Facts = { versions: { names: [".tool-versions", "mise.toml", ".mise.toml"], versionsIn } };
