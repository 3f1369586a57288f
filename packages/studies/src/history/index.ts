import { SetupError } from "@crossexamine/prover";
import { SnapshotError } from "@crossexamine/verifier";
import * as z from "zod/mini";
import { storedMinimum } from "../minimize/stored.ts";
import { countOption } from "../shared/options.ts";
import { reproduce } from "../shared/results.ts";
import { openSubject, requireProof } from "../shared/subject.ts";
import { figuresOf, short, words } from "../shared/wording.ts";
import { defineStudy, type StudySummary } from "../study.ts";
import { findReleases, lastBefore, namedReleases } from "./releases.ts";
import { conclude, headlineOf, nextToTry, type Point } from "./timeline.ts";
import { checkoutsFor, type Visit, visit } from "./visit.ts";

function summaryOf(points: Point[], minimized: boolean): StudySummary {
  const conclusion = conclude(points);
  const tried = points.filter(({ result }) => result);
  const advice = minimized ? "" : " A minimized test needs less of the project: run `cx study minimize` first.";
  return {
    headline: headlineOf(conclusion, points),
    figures: figuresOf({
      "First seen in": conclusion.firstAffected,
      "Last seen in": conclusion.lastAffected,
      "Passes from": conclusion.fixedIn,
      "Releases tried": `${tried.length} of ${points.length}`,
      Test: minimized ? "the minimized one" : undefined,
    }),
    tables: [
      {
        title: "Releases",
        columns: ["Release", "Date", "Result", "Detail"],
        rows: tried.map(({ name, date, result = "", detail = "" }) => [name, date, words(result), short(detail, 80)]),
      },
    ],
    notes: [
      ...(tried.length < points.length
        ? ["A release between two that agree was not always tried; see --releases."]
        : []),
      ...(tried.some(({ result }) => result === "could_not_run")
        ? [`Some releases could not run the test. If they lack dependencies, --install gives each its own.${advice}`]
        : []),
    ],
    data: { ...conclusion, releases: points },
  };
}

/** One release that cannot be checked out or installed leaves the others to be tried. */
function unavailable(error: unknown): Visit {
  if (error instanceof SetupError || error instanceof SnapshotError)
    return { result: "could_not_run", detail: error.message };
  throw error;
}

export const history = defineStudy({
  name: "history",
  summary: "which releases have the bug, and which had it first",
  description:
    "Finds the release tags and runs the frozen test on them, twice each. It bisects wherever two results differ, " +
    "and samples the rest. It takes the Case's minimized test, if there is one.",
  examples: ["3f9a", "3f9a --tags 'parser@*' --install", "3f9a --rev v1.0 --rev main~20 --rev main"],
  budget: { runs: 120, seconds: 900 },
  options: z.object({
    tags: z.optional(z.string()),
    prereleases: z.optional(z.boolean()),
    install: z.optional(z.boolean()),
    rev: z._default(z.array(z.string()), []),
    releases: countOption(1, 16),
  }),
  flags: [
    { usage: "--tags <pattern>", description: "a glob for the release tags (default: found from their names)" },
    { usage: "--prereleases", description: "also try release candidates and the like" },
    { usage: "--rev <revision>", description: "a revision to try instead of tags, oldest first", repeatable: true },
    { usage: "--releases <n>", description: "the number of releases to sample, 1 or more (default: 16)" },
    { usage: "--install", description: "install each release's dependencies in the sandbox, with network access" },
  ],
  async run(context, options) {
    const { lab, meter } = context;
    const whole = await openSubject(requireProof(context.stored), context);
    const { repository } = whole.fixed;
    const points: Point[] = await (options.rev[0]
      ? namedReleases(repository, options.rev)
      : findReleases(whole, options));
    const sample = Math.max(options.releases, options.rev.length);
    const likeliest = await lastBefore(whole, points);

    const minimum = storedMinimum(whole, lab);
    const subject = minimum ? { ...whole, test: minimum.test, flipped: [minimum.testName] } : whole;
    meter.step("Reproducing the failure", 0);
    const failures = await reproduce(subject);
    const checkOut = await checkoutsFor(subject, lab, options.install);
    const tryRelease = async ({ commit }: Point) => {
      meter.require({ runs: 2 });
      return visit(subject, await checkOut(commit), failures);
    };
    const next = () => nextToTry(points, likeliest, sample);
    await meter.until(async () => {
      for (let done = 1, point = next(); point; point = next()) {
        const visited = await tryRelease(point).catch(unavailable);
        meter.signal.throwIfAborted();
        Object.assign(point, visited);
        meter.step(`${point.name}: ${words(visited.result)}`, done++);
      }
    });
    return summaryOf(points, minimum !== undefined);
  },
});
