import { words } from "../commands/arguments.ts";
import { byGoals, type Goal } from "../commands/by-goals.ts";
import { byPrefix, compiled } from "../commands/by-prefix.ts";
import { readTaskName } from "../commands/task-names.ts";
import type { Commands } from "../contract/commands.ts";

export const valuedBuildFlags = words(`--summary -p --prefix --cache-dir --global-cache-dir --build-file --color --seed
  --maxrss --search-prefix --zig-lib-dir`);

/** The project defines its own steps, so only their names tell what they do. */
function step(name: string): Goal | undefined {
  // By custom, `check` compiles without linking.
  if (name === "install" || name === "check") return { kinds: compiled };
  const named = readTaskName(name);
  if (!named?.kinds.length) return undefined;
  return { ...named, implies: named.kinds.includes("test") ? compiled : [] };
}

const build = byGoals(["zig build"], {
  goal: step,
  defaultGoal: { kinds: compiled },
  filters: ["-Dtest-filter"],
  valued: valuedBuildFlags,
  unless: words("-l --list-steps --watch --fetch --fuzz"),
  startingMore: words("-p --prefix --build-file"),
});

export const commands: Commands = {
  tools: [
    {
      ...build,
      recognise(args, name) {
        const invocation = build.recognise(args, name);
        return invocation && { ...invocation, silent: true };
      },
    },
    byPrefix("zig test", {
      kinds: ["test"],
      implies: compiled,
      filters: ["--test-filter"],
      unless: ["--test-no-exec"],
    }),
    byPrefix("zig fmt", { kinds: ["lint"], formatter: true, silent: true, needs: ["--check"], whole: ["src"] }),
  ],
  spokenRunners: ["zig"],
  onlyFormats: /^zig fmt\b/,
};
