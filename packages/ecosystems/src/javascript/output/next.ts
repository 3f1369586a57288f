import type { ToolReader } from "../../contract/output.ts";
import { statement } from "../../output/counts.ts";
import { diagnostic } from "../../output/diagnostic.ts";
import { matches } from "../../output/lines.ts";

/** "Compiled successfully" comes before type checking and prerendering. Only the legend of the routes ends a build. */
const routeLegend = /^[○●ƒλ◐] +\((?:Static|SSG|Dynamic|Server|Partial Prerender)\) /;
const failedLine = /^(?:Failed to compile\.|> Build error occurred|> Build failed because of \w+ errors)$/;
const buildError = /^(?:Type error|Module not found): /;

export const readNext: ToolReader = (lines, found) => {
  for (const [at] of matches(lines, routeLegend)) {
    if (!routeLegend.test(lines[at - 1] ?? "")) found.summary(at, statement("next", "build", "passed"));
  }
  const [lastFailure] = [...matches(lines, failedLine)].at(-1) ?? [];
  if (lastFailure !== undefined) found.summary(lastFailure, statement("next", "build", "failed"));
  for (const [at, file = ""] of matches(lines, /^(\.\/[^\s:]+)(?::\d+:\d+)?$/)) {
    const message = lines[at + 1] ?? "";
    if (buildError.test(message)) found.failure(at, diagnostic(file, undefined, message));
  }
};
