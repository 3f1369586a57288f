import { isAbsolute } from "node:path";
import { InputError, type OwnCommand } from "@crossexamine/core";
import type { Runner } from "../../contract/tests.ts";
import { namesIn } from "../../host/disk.ts";
import { readJUnitReport } from "../../output/junit.ts";
import { plainLines } from "../../output/lines.ts";
import { quote } from "../../shell/quote.ts";
import { readOutputFile, tidyMessage } from "../records.ts";
import { namesUsed } from "./names-used.ts";
import { resultOf } from "./results.ts";

/**
 * Runs the user's line, and copies the reports out of the run's own copy of the repository. Reports that were there
 * before are removed first, since they would speak for a run that wrote none.
 */
function wrapped({ script, report }: OwnCommand, outputDir: string): string {
  const place = `./${report}`
    .split("*")
    .map((part) => part && quote(part))
    .join("*");
  return `reports() { find ${place} -type f \\( -name '*.xml' -o -path ${quote(`./${report}`)} \\) -exec grep -l '<testsuite' {} + 2>/dev/null | sort; }
reports | while IFS= read -r file; do rm -f "$file"; done
(${script}
)
status=$?
reports | { count=100000; while IFS= read -r file; do count=$((count + 1)); cp "$file" ${quote(outputDir)}/report-$count.xml; done; }
exit $status`;
}

/** How much of the log's end is searched for why there is no report. */
const closingLines = 200;

function whyNoTests(log: string): string[] {
  const lines = plainLines(log).filter(Boolean).slice(-closingLines);
  const errors = lines.filter((line) => /\berror\b|not found/i.test(line));
  return (errors.length > 0 ? errors.slice(0, 5) : lines.slice(-1)).map(tidyMessage);
}

/** A runner made of any command that writes JUnit XML. It cannot pick tests, and sees nothing of what they do. */
export function runnerOfCommand(command: OwnCommand): Runner {
  const { script, report } = command;
  if (script.trim() === "") throw new InputError("The command is empty", "Give the line that runs the test.");
  if (report === "" || isAbsolute(report) || report.split("/").includes("..") || /\p{Cc}/u.test(report)) {
    throw new InputError(
      `A report cannot lie at ${JSON.stringify(report)}`,
      "Have the command write it inside the repository, and give its path from the root.",
    );
  }
  return {
    command: async ({ outputDir }) => ({ argv: ["sh", "-c", wrapped(command, outputDir)], cwd: ".", env: {} }),
    report(assignment, run) {
      const { outputDir } = assignment;
      const names = namesIn(outputDir).filter((name) => /^report-\d+\.xml$/.test(name));
      const reports = names.sort().map((name) => readJUnitReport(readOutputFile(outputDir, name)));
      const tests = reports.flatMap((cases = []) => cases.map((each) => resultOf(each, assignment)));
      const isWritten = reports.length > 0 && !reports.includes(undefined);
      const cause = tests.length === 0 && run.exitCode !== 0 ? whyNoTests(`${run.stdout}\n${run.stderr}`) : [];
      const lack = isWritten ? [] : [`The command wrote no whole JUnit report at ${report}.`];
      return { complete: isWritten, problems: [...cause, ...lack], tests };
    },
    observed: async (assignment, watch) => ({
      observes: [],
      observations: (await namesUsed(assignment, watch)).map((subject) => ({ kind: "name_probe", subject })),
      executed: [],
    }),
  };
}
