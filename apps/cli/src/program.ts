import { oneLine } from "@crossexamine/report";
import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { addAsk } from "./commands/ask.ts";
import { addClaims } from "./commands/claims.ts";
import { addDemo } from "./commands/demo.ts";
import { addDoctor } from "./commands/doctor.ts";
import { addExamine } from "./commands/examine.ts";
import { addHook } from "./commands/hook.ts";
import { addInit } from "./commands/init.ts";
import { addLedger } from "./commands/ledger.ts";
import { addProve } from "./commands/prove.ts";
import { addSeats } from "./commands/seats.ts";
import { addSlice } from "./commands/slice.ts";
import { addUninstall } from "./commands/uninstall.ts";

export function createProgram(): Command {
  const program = new Command("cx")
    .description("Checks what coding agents claim, by evidence alone.")
    .version(manifest.version)
    .exitOverride()
    .configureOutput({
      outputError: (text, write) =>
        write(`cx: ${oneLine(text.replace(/^error: /, ""), 1000).replace(/\.$/, "")}. See --help.\n`),
    });
  addExamine(program);
  addProve(program);
  addClaims(program);
  addSlice(program);
  addLedger(program);
  addAsk(program);
  addSeats(program);
  addInit(program);
  addUninstall(program);
  addDoctor(program);
  addDemo(program);
  addHook(program);
  return program;
}
