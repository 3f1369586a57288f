import type { Hunt } from "@crossexamine/core";
import { touches } from "@crossexamine/ecosystems";
import { type Session, seatFigures } from "../seat/session.ts";
import { hunksBetween } from "../shared/edits.ts";
import { counted, figuresOf, short, words } from "../shared/wording.ts";
import type { StudySummary } from "../study.ts";
import type { Tried } from "./judge.ts";
import type { Patch } from "./patch.ts";

interface PatchAttempts extends Pick<Hunt, "seat" | "usage"> {
  results: Tried[];
  declined?: string;
}

/** Two repairs that were written apart and meet in one place agree on the cause. */
function placeOf({ files }: Patch, { subject }: Session): string {
  const shared = files.flatMap(({ path, before, after }) => {
    const ofFix = subject.opening.change.files.find((file) => file.path === path)?.buggy;
    const lines = ofFix ? [...ofFix.statements, ...ofFix.declarations] : [];
    const meets = hunksBetween(before, after).some(({ base }) =>
      touches([base.start - 1, base.start + base.lines.length], lines),
    );
    return ofFix ? meets : [];
  });
  return shared.includes(true) ? "same_lines" : shared.length > 0 ? "same_file" : "other_files";
}

function headlineOf(best: Tried | undefined, { results, declined }: PatchAttempts, hasFix: boolean): string {
  if (!best) {
    if (results.length > 0)
      return `No viable patch: ${counted(results.length, "proposal was", "proposals were")} refused.`;
    return declined === undefined ? "No patch was judged." : "The seat declined to write a patch.";
  }
  const patch = `A patch of ${counted(best.patch?.changedLines ?? 0, "changed line")} makes the test pass`;
  if (best.status === "unconfirmed")
    return `Unconfirmed${hasFix ? "" : ", and no proof"}: ${patch.toLowerCase()}, but may only special-case it.`;
  return hasFix
    ? `${patch} and agrees with the real fix, which the seat did not see.`
    : `Weaker evidence than a proof: ${patch.toLowerCase()} and reaches beyond its input.`;
}

export function summaryOf(attempts: PatchAttempts, session: Session): StudySummary {
  const { results, declined, seat, usage } = attempts;
  const { hasFix } = session;
  const best =
    results.find(({ status }) => status === "viable") ?? results.findLast(({ status }) => status === "unconfirmed");
  const { patch, suite, neighbours = [] } = best ?? {};
  const place = patch && hasFix ? placeOf(patch, session) : undefined;
  return {
    headline: headlineOf(best, attempts, hasFix),
    figures: [
      ...figuresOf({
        "Beside the real fix": place && words(place),
        "Test files no worse":
          suite && `${suite.ran}${suite.ran < suite.found ? `; ${suite.found - suite.ran} more did not run` : ""}`,
      }),
      ...seatFigures(attempts),
    ],
    tables: [
      {
        title: "Proposals",
        columns: ["The seat says", "Result", "Why"],
        rows: results.map(({ summary, status, code, message }) => [
          summary,
          status === "refused" ? code : status,
          short(message, 300),
        ]),
      },
      {
        title: "Nearby inputs",
        columns: ["Change to the test", "The patch behaves"],
        rows: neighbours.map(({ change, patched, fixMatters }) => [
          change,
          fixMatters === false ? "as both states" : patched === "otherwise" ? "unlike the bug" : words(patched),
        ]),
      },
    ],
    listings: patch ? [{ title: "The patch (not applied)", text: patch.diff }] : [],
    notes: [
      ...(declined === undefined ? [] : [`The seat declined: ${short(declined, 300)}`]),
      ...(hasFix || !best
        ? []
        : [
            "The patch was written to satisfy the test, so it cannot show that the test asks for the right thing. The Case stays unproven.",
          ]),
    ],
    data: {
      status: best?.status ?? "none",
      evidence: hasFix ? "beside_a_fix" : "weaker_than_proof",
      patch: patch?.diff,
      place,
      seat,
      usage,
      proposals: results.map(({ status, code, message, patch, neighbours, suite }) => ({
        status,
        code,
        message,
        patch: patch?.diff,
        neighbours,
        suite,
      })),
    },
  };
}
