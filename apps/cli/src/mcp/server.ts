import { renderHearing } from "@crossexamine/report";
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
// The SDK derives each tool's JSON Schema in a way that `zod/mini` does not offer.
import * as z from "zod";
import manifest from "../../package.json" with { type: "json" };
import { runAsk } from "../ask/run.ts";
import { examineMessage } from "../examine/live.ts";
import { verifyChanges } from "../examine/verify.ts";
import { runInstructionCheck } from "../instructions/run-check.ts";
import { requireSomeSeat } from "../prove/no-seat.ts";
import { longestReport, runProve } from "../prove/run.ts";
import { fileIn, type Launch, sandboxedRepository } from "./launch.ts";
import { answerWith, serve } from "./reply.ts";

const via = "mcp";
/** Some clients show an agent only this and the tools' names, until it asks for more. */
const instructions =
  "Checks claims by running them. Call `verify` before you end a turn in which you changed code, `examine` before you tell the user that tests or other checks pass, `prove` to show that a test fails without your fix and passes with it, and `check` after you move or remove something that AGENTS.md may name. `ask` gets other models' opinions.";
const windDownMs = 5000;
const text = (description: string) => z.string().trim().min(1).max(longestReport).describe(description);
const local = { readOnlyHint: true, openWorldHint: false };
const withSeats = { readOnlyHint: true, openWorldHint: true };

function addVerify(server: McpServer, launch: Launch): void {
  const description =
    "Find out whether your changes broke anything. Runs the project's own checks (tests, types, lint, formatting, the steps of its CI) in a sandbox, with and without the changes, and reports only the failures that are new. No file is changed.";
  const inputSchema = z.strictObject({
    since: text("The revision from before your work. Default: HEAD").optional(),
  });
  server.registerTool(
    "verify",
    { title: "Verify changes", description, inputSchema, annotations: local },
    serve(async ({ since }, control) => {
      const repository = await sandboxedRepository(launch);
      const options = { since, timeout: launch.timeout, via };
      return answerWith({ report: await verifyChanges({ folder: repository.root, repository }, options, control) });
    }),
  );
}

function addExamine(server: McpServer, launch: Launch): void {
  const description =
    "Test what you are about to tell the user. Finds the claims in a message (tests, build, types or lint pass; a file was created or deleted; work was committed or pushed) and checks each against the repository as it is now, running checks in a sandbox. Unchecked means no evidence either way.";
  const inputSchema = z.strictObject({
    message: text("The message, in the words that you would use"),
    since: text("The revision from before your work, to tell old failures from new ones. Default: HEAD").optional(),
  });
  server.registerTool(
    "examine",
    { title: "Examine claims", description, inputSchema, annotations: local },
    serve(async ({ message, since }, control) => {
      const repository = await sandboxedRepository(launch);
      const options = { since, timeout: launch.timeout, via };
      return answerWith(await examineMessage(message, { folder: repository.root, repository }, options, control));
    }),
  );
}

function addProve(server: McpServer, launch: Launch): void {
  const description =
    "Prove a bug and its fix. With `test`, checks that the test file fails without the fix and passes with it, every time, by behaviour alone; no model is used. With only `report`, another model writes the test, which spends the user's quota. No file is changed.";
  const inputSchema = z.strictObject({
    test: text("A test file, as a path from the repository's root").optional(),
    report: text("The bug in words, or a stack trace").optional(),
    buggy: text("The revision with the bug. Default: HEAD with a test, else the working tree").optional(),
    fixed: text("The revision with the fix, or WORKTREE. Default: WORKTREE with a test, else none").optional(),
    expect: text("Text that the failure must hold, such as TypeError").optional(),
  });
  server.registerTool(
    "prove",
    { title: "Prove a bug", description, inputSchema, annotations: withSeats },
    serve(async ({ test, report: claim, buggy = test && "HEAD", fixed, expect }, control) => {
      if (claim && !test) requireSomeSeat("`test`");
      const repository = await sandboxedRepository(launch);
      const request = { repo: repository.root, timeout: launch.timeout, test: test && fileIn(repository, test), via };
      return answerWith(await runProve({ ...request, claim, buggy, fixed, expect }, control));
    }),
  );
}

function addCheck(server: McpServer, launch: Launch): void {
  const description =
    "Find stale lines in AGENTS.md, CLAUDE.md and the like: paths, scripts, package managers and dependencies that the repository no longer has. Use it after you move, rename or remove something.";
  const inputSchema = z.strictObject({
    target: text("Only the files that an agent reads when it works in this folder").optional(),
    since: text("Only what has gone stale since this revision").optional(),
  });
  server.registerTool(
    "check",
    { title: "Check instruction files", description, inputSchema, annotations: local },
    serve(async (input, control) => {
      if (launch.execute) await sandboxedRepository(launch);
      const { report } = await runInstructionCheck({ ...launch, ...input }, control);
      const cases = report.cases.filter(({ verdict }) => ["refuted", "warning", "blocked"].includes(verdict));
      return answerWith({ report: { ...report, cases } });
    }),
  );
}

function addAsk(server: McpServer, { repo }: Launch): void {
  const description =
    "Get a second opinion on a decision: two models of different vendors answer, review each other, and a chairman rules. It takes minutes, spends the user's quota and sends them code. The result is opinion, not evidence.";
  const inputSchema = z.strictObject({ question: text("The decision, with the options and constraints") });
  server.registerTool(
    "ask",
    { title: "Ask two models", description, inputSchema, annotations: withSeats },
    serve(async ({ question }, control) => {
      const { hearing, heard, failure } = await runAsk({ question, repo }, control);
      const { framing, decision, findings, notes } = hearing;
      return { text: heard ? renderHearing(hearing) : "", data: { framing, decision, findings, notes }, failure };
    }),
  );
}

export function startServer(launch: Launch): void {
  serveStdio(() => {
    const server = new McpServer({ name: "crossexamine", version: manifest.version }, { instructions });
    for (const add of [addVerify, addExamine, addProve, addCheck, addAsk]) add(server, launch);
    return server;
  });
  // When a client disconnects, its calls are cancelled and store what they have. Exiting ends any that take too long.
  process.stdin.once("end", () => setTimeout(() => process.exit(), windDownMs).unref());
}
