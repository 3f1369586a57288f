import type { CheckKind } from "@crossexamine/core";
import type { Goal } from "../../commands/by-goals.ts";
import { compiled } from "../../commands/by-prefix.ts";

const testsAndBuild: CheckKind[] = ["test", ...compiled];

/** What the goals of the JVM's build tools do, whatever each tool calls them. */
export const does = {
  nothing: {},
  compile: { kinds: compiled },
  test: { kinds: ["test"], implies: compiled },
  verify: { kinds: testsAndBuild, broad: true },
  lint: { kinds: ["lint"] },
  checkFormat: { kinds: ["lint"], formatter: true },
  format: { rewrites: true },
} satisfies Record<string, Goal>;

/** Finds a goal by the first expression that matches its name. */
export function goalAmong(table: [RegExp, Goal][], name: string): Goal | undefined {
  return table.find(([names]) => names.test(name))?.[1];
}
