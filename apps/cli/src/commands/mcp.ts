import type { Command } from "commander";
import { examples } from "../help.ts";
import { checkPermissions } from "../instructions/run-check.ts";
import type { Launch } from "../mcp/launch.ts";
import { repoOption, timeoutOption } from "../options.ts";
import { requireFolder } from "../place.ts";

export function addMcp(program: Command): void {
  program
    .command("mcp")
    .description("serve verify, examine, prove, check and ask to an agent, as an MCP server on stdio")
    .option("--execute", "let check run the documented commands, in a sandboxed copy")
    .option("--allow-network", "let those commands use the network")
    .addOption(timeoutOption())
    .addOption(repoOption())
    .addHelpText("after", examples("claude mcp add crossexamine -- cx mcp"))
    .action(async (launch: Launch) => {
      checkPermissions(launch);
      const repo = requireFolder(launch.repo);
      (await import("../mcp/server.ts")).startServer({ ...launch, repo });
    });
}
