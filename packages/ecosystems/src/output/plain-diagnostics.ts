import type { Failure } from "@crossexamine/core";
import { diagnostic } from "./diagnostic.ts";
import { matches, plainLines } from "./lines.ts";
import { stableMessage } from "./stable.ts";

const placeAndText = /^([\w./@-]{1,300}\.\w{1,10}):(\d{1,7})(?::\d{1,5})?:? +(\S.*)$/;
const noFailure = /^(?:\[?(?:warn(?:ing)?|note|info|hint|help|remark)\b|in )/i;

/** Diagnostics in the form that most linters and compilers share, for a tool that has no reader of its own. */
export function readPlainDiagnostics(output: string): Failure[] {
  return [...matches(plainLines(output), placeAndText)]
    .filter(([, , , text = ""]) => !noFailure.test(text))
    .map(([, file = "", line, text = ""]) => {
      const message = stableMessage(text);
      // Without a known rule, the text is all that tells two complaints in one file apart.
      return {
        ...diagnostic(
          file,
          message
            .replace(/(['"`]).*\1|\d+/g, "")
            .split(" ", 3)
            .join(" "),
          message,
        ),
        line: Number(line),
      };
    });
}
