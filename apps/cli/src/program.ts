import { oneLine } from "@crossexamine/report";
import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };

/** By name, in the order of the help. */
const commands = new Map<string, () => Promise<(program: Command) => void>>([
  ["examine", async () => (await import("./commands/examine.ts")).addExamine],
  ["prove", async () => (await import("./commands/prove.ts")).addProve],
  ["check", async () => (await import("./commands/check.ts")).addCheck],
  ["fix", async () => (await import("./commands/fix.ts")).addFix],
  ["claims", async () => (await import("./commands/claims.ts")).addClaims],
  ["slice", async () => (await import("./commands/slice.ts")).addSlice],
  ["ledger", async () => (await import("./commands/ledger.ts")).addLedger],
  ["ask", async () => (await import("./commands/ask.ts")).addAsk],
  ["seats", async () => (await import("./commands/seats.ts")).addSeats],
  ["init", async () => (await import("./commands/init.ts")).addInit],
  ["uninstall", async () => (await import("./commands/uninstall.ts")).addUninstall],
  ["doctor", async () => (await import("./commands/doctor.ts")).addDoctor],
  ["demo", async () => (await import("./commands/demo.ts")).addDemo],
  ["hook", async () => (await import("./commands/hook.ts")).addHook],
]);

/** Loads only the command that is named. Help and mistakes need them all. */
export async function createProgram(name = ""): Promise<Command> {
  const program = new Command("cx")
    .description("Checks what coding agents claim, by evidence alone.")
    .version(manifest.version)
    .exitOverride()
    .configureOutput({
      outputError: (text, write) =>
        write(`cx: ${oneLine(text.replace(/^error: /, ""), 1000).replace(/\.$/, "")}. See --help.\n`),
    });
  const named = commands.get(name);
  const loaders = named ? [named] : [...commands.values()];
  for (const add of await Promise.all(loaders.map((load) => load()))) add(program);
  return program;
}
