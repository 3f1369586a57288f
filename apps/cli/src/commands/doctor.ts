import { oneLine } from "@crossexamine/report";
import { plural } from "@crossexamine/report/internal";
import type { Command } from "commander";
import picocolors from "picocolors";
import { type Area, type Diagnosis, diagnose } from "../doctor/diagnose.ts";
import { exitCodes } from "../exit-codes.ts";
import { examples } from "../help.ts";
import { printJson, printLines, usesColor } from "../io/print.ts";
import { jsonOption, repoOption } from "../options.ts";

const headings: Record<Area, string> = {
  settings: "Settings",
  hooks: "Hooks",
  sandbox: "Sandbox",
  checks: "Checks",
  runs: "Checks in the sandbox",
  ledger: "Ledger",
  storage: "Storage",
  seats: "Seats",
  second_seat: "Second seat",
  errors: "Hook errors",
};
const labelWidth = "warning  ".length;

function render(findings: Diagnosis): string[] {
  const { bold, green, yellow, red } = picocolors.createColors(usesColor());
  const tints = { ok: green, warning: yellow, problem: red };
  const lines = findings.flatMap(({ area, status, message, remedy }, index) => [
    ...(area === findings[index - 1]?.area ? [] : [bold(headings[area])]),
    `  ${tints[status](status.padEnd(labelWidth))}${oneLine(message, 500)}`,
    ...(remedy ? [`  ${" ".repeat(labelWidth)}${oneLine(remedy, 500)}`] : []),
  ]);
  const count = (wanted: string) => plural(findings.filter(({ status }) => status === wanted).length, wanted);
  return [...lines, "", `${count("problem")}, ${count("warning")}.`];
}

function exitCodeFor(findings: Diagnosis): number {
  const problems = findings.filter(({ status }) => status === "problem");
  if (problems.some(({ area }) => area === "settings")) return exitCodes.badInput;
  return problems.length > 0 ? exitCodes.objection : exitCodes.fine;
}

export function addDoctor(program: Command): void {
  program
    .command("doctor")
    .description("check settings, hooks, sandbox, checks, ledger and seats, and show the hook's errors")
    .option("--run", "also run each check in the sandbox, and say what it takes and lacks")
    .addOption(repoOption())
    .addOption(jsonOption())
    .addHelpText("after", examples("cx doctor", "cx doctor --run"))
    .action(async ({ repo, json, run }: { repo?: string; json?: boolean; run?: boolean }) => {
      const findings = await diagnose(repo, { run });
      if (json) printJson({ findings });
      else printLines(render(findings));
      process.exitCode = exitCodeFor(findings);
    });
}
