import { type Command, InvalidArgumentError } from "commander";
import { examples } from "../help.ts";
import { repoOption, timeoutOption } from "../options.ts";
import { modelOption, seatOption } from "../seat-options.ts";
import type { UiOptions } from "../ui/serve.ts";

function portNumber(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("Give a number from 0 to 65535.");
}

export function addUi(program: Command): void {
  program
    .command("ui")
    .description("see the ledger, and start runs, in your browser")
    .argument("[dir]", "the project, or the part of it whose instructions are checked (default: the whole repository)")
    .option("--port <n>", "the port on 127.0.0.1 (default: a free one)", portNumber)
    .option("--no-open", "only print the address")
    .option("--target <dir>", "scan only the files that an agent reads when it works in this folder")
    .option("--execute", "let a scan run the documented commands, in a sandboxed copy")
    .option("--allow-network", "let those commands use the network")
    .addOption(timeoutOption())
    .addOption(seatOption())
    .addOption(modelOption())
    .addOption(repoOption())
    .addHelpText("after", examples("cx ui", "cx ui --port 4000 --no-open"))
    .action(async (dir: string | undefined, options: UiOptions) =>
      (await import("../ui/serve.ts")).serve({ ...options, dir }),
    );
}
