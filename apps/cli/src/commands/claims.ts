import { extractClaims } from "@crossexamine/claims";
import type { Claim } from "@crossexamine/core";
import { oneLine } from "@crossexamine/report";
import { table } from "@crossexamine/report/internal";
import type { Command } from "commander";
import { examples } from "../help.ts";
import { printJson, printLines } from "../io/print.ts";
import { readStdin } from "../io/stdin.ts";
import { jsonOption } from "../options.ts";

function detailsOf({ scope, command, path, count, commit, branch, qualified }: Claim): string {
  const details = {
    scope: scope?.names?.join(", ") ?? scope?.breadth,
    command,
    path,
    count,
    commit,
    branch,
    qualified,
  };
  const given = Object.entries(details).filter(([, value]) => value !== undefined && value !== "unstated");
  return given.map(([name, value]) => `${name}: ${value}`).join("; ");
}

export function addClaims(program: Command): void {
  program
    .command("claims")
    .description("list the claims in the text on stdin")
    .addOption(jsonOption())
    .addHelpText("after", examples("git log -1 --format=%B | cx claims"))
    .action(async ({ json }: { json?: boolean }) => {
      const claims = extractClaims(await readStdin());
      if (json) return printJson({ claims });
      if (claims.length === 0) return printLines(["No claims."]);
      printLines(table(claims.map((claim) => [claim.kind, `"${oneLine(claim.text, 90)}"`, detailsOf(claim)])));
    });
}
