import type { AddCommand } from "./run-program.ts";

/** By name, in the order of the help. */
const commands = new Map<string, () => Promise<AddCommand>>([
  ["examine", async () => (await import("./commands/examine.ts")).addExamine],
  ["prove", async () => (await import("./commands/prove.ts")).addProve],
  ["review", async () => (await import("./commands/review.ts")).addReview],
  ["replay", async () => (await import("./commands/replay.ts")).addReplay],
  ["bundle", async () => (await import("./commands/bundle.ts")).addBundle],
  ["study", async () => (await import("./commands/study.ts")).addStudy],
  ["audit", async () => (await import("./commands/audit.ts")).addAudit],
  ["check", async () => (await import("./commands/check.ts")).addCheck],
  ["fix", async () => (await import("./commands/fix.ts")).addFix],
  ["claims", async () => (await import("./commands/claims.ts")).addClaims],
  ["slice", async () => (await import("./commands/slice.ts")).addSlice],
  ["ledger", async () => (await import("./commands/ledger.ts")).addLedger],
  ["ui", async () => (await import("./commands/ui.ts")).addUi],
  ["mcp", async () => (await import("./commands/mcp.ts")).addMcp],
  ["ask", async () => (await import("./commands/ask.ts")).addAsk],
  ["seats", async () => (await import("./commands/seats.ts")).addSeats],
  ["init", async () => (await import("./commands/init.ts")).addInit],
  ["uninstall", async () => (await import("./commands/uninstall.ts")).addUninstall],
  ["doctor", async () => (await import("./commands/doctor.ts")).addDoctor],
  ["demo", async () => (await import("./commands/demo.ts")).addDemo],
  ["hook", async () => (await import("./commands/hook.ts")).addHook],
]);

/** Loads only the command that is named. Help and mistakes need them all. */
export function loadCommands(name = ""): Promise<AddCommand[]> {
  const named = commands.get(name);
  const loaders = named ? [named] : [...commands.values()];
  return Promise.all(loaders.map((load) => load()));
}
