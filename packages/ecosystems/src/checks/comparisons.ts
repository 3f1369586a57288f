import { readArguments } from "../commands/arguments.ts";
import { readGitCall } from "../commands/git-call.ts";
import { quote } from "../shell/quote.ts";
import type { Step } from "../shell/step.ts";
import { inSequence, lineOf, madeOf, type Part, type Place, partOf, refusal, scriptAt } from "./part.ts";

type Compares = NonNullable<Part["compares"]>;

/** What a step compares, if it asks git whether the working tree differs from the commit. */
export function readComparison({ argv, literal }: Step): Compares | undefined {
  const git = readGitCall(argv);
  if (!git || !literal || !/^(?:diff(?:-index|-files)?|status)$/.test(git.subcommand)) return undefined;
  const { flags, operands } = readArguments(git.args, ["-I"]);
  const isStaged = flags.has("--cached") || flags.has("--staged");
  const listsStaged = isStaged && !flags.has("--exit-code") && !flags.has("--quiet");
  const namesRevision = operands.some((word) => /\.\.(?!\/)|^origin\/|^HEAD.|^(?:main|master)$/.test(word));
  if (listsStaged || namesRevision || flags.has("--check") || git.folder !== ".") return undefined;
  const ignoresNew = flags.has("-uno") || flags.get("--untracked-files") === "no";
  return {
    paths: operands.filter((word) => word !== "HEAD"),
    flags: git.args.filter((arg, at) => /^(?:-I|-w$|--ignore-(?!submodules))/.test(arg) || git.args[at - 1] === "-I"),
    seesNewFiles: isStaged || (git.subcommand === "status" && !ignoresNew),
  };
}

/**
 * Reads a diff, and prints the lines that the file gains or loses. So a file that was stale already can newly fail.
 * Order and words with digits do not count, since versions, times and hashes differ from run to run.
 */
const changedLines = `/^@@/ { body = 1; next }
body && /^[-+]/ {
  text = substr($0, 2, 160); gsub(/[A-Za-z_]*[0-9][A-Za-z0-9_]*/, "#", text); gsub(/^[ \\t]+|[ \\t,]+$/, "", text)
  if (text ~ /[A-Za-z]/) gained[text] += /^[+]/ ? 1 : -1
}
END {
  for (text in gained) if (gained[text]) found[++count] = (gained[text] > 0 ? "it lacks " : "it still has ") text
  if (count > 20) { count = 1; found[1] = "many lines differ" }
  for (; count > 0; count--) print ENVIRON["file"] ": out of date (" found[count] ")"
}`;

/** Names each file that differs from the commit, and then fails. */
function comparingScript({ paths, flags, seesNewFiles }: Compares): string {
  const diff = lineOf(["git", "-c", "core.quotePath=false", "diff", "--no-renames", ...flags, "HEAD"]);
  return `${seesNewFiles ? "git add -N . && " : ""}stale=$(${diff} --numstat -- ${lineOf(paths)}) || exit
[ -n "$stale" ] || exit 0
printf '%s\\n' "$stale" | cut -f3- | while IFS= read -r file; do
  printf '%s: out of date (the command changes it)\\n' "$file"
  ${diff} -U0 -- ":(top,literal)$file" | file=$file LC_ALL=C awk ${quote(changedLines)} | sort
done
exit 1`;
}

const everyFile: Compares = { paths: [], flags: [], seesNewFiles: false };

/** One check that runs the commands, and fails for each file that they change. */
export function comparedAfter(writers: readonly Part[], place: Place, compares = everyFile): Part {
  const runs = writers.map(({ run }) => run);
  const run = inSequence(runs, { cwd: place.cwd, env: place.env, script: comparingScript(compares) });
  const label = writers.map(({ label }) => label).join(" && ");
  const isFormatter = writers.every(({ rewrites, role }) => rewrites && role === "check");
  return partOf("check", run, {
    ...madeOf(writers),
    kind: isFormatter ? (writers[0]?.kind ?? "other") : "generated",
    label: `${label} && git diff --exit-code`,
    uses: writers.flatMap(({ uses }) => uses),
    rewrites: true,
    isAdjusted: true,
    mends: isFormatter,
    fix: writers
      .map(({ run, label }) => scriptAt({ ...run, script: label, argv: [], env: {} }, { ...place, env: {} }))
      .join(" && "),
    compares,
  });
}

const writes = ({ role, produces, rewrites, compares }: Part) =>
  !compares && (role === "generator" || role === "own" || (role === "check" && (produces || rewrites)));

function union(first: Compares, second: Compares): Compares {
  const isWhole = first.paths.length === 0 || second.paths.length === 0;
  return {
    paths: isWhole ? [] : [...new Set([...first.paths, ...second.paths])],
    flags: first.flags,
    seesNewFiles: first.seesNewFiles || second.seesNewFiles,
  };
}

/** Makes one check of each comparison and the commands that write before it. */
export function joinComparisons(parts: readonly Part[]): Part[] {
  let joined: Part[] = [];
  let last: { check: Part; writers: Part[] } | undefined;
  for (const part of parts) {
    if (part.role !== "comparison" || !part.compares) {
      joined.push(part);
      continue;
    }
    const since = joined.slice(last ? joined.indexOf(last.check) + 1 : 0);
    const previous = since.findLast(({ role }) => role !== "chore");
    // An unknown program right before a comparison is there to write, and so is a script of any name.
    const isWriter = (each: Part) =>
      writes(each) ||
      (each === previous && (each.role === "unknown" || (each.role === "check" && each.kind === "other")));
    const writers = since.filter(isWriter);
    if (writers.length > 0) {
      last = { check: comparedAfter(writers, part.run, part.compares), writers };
      // The check fails if a writer does. What a build writes may still be needed later.
      const others = joined.filter((each) => !writers.includes(each) || each.produces);
      joined = [
        ...others.map((each): Part => (writers.includes(each) ? { ...each, role: "generator" } : each)),
        last.check,
      ];
    } else if (last?.check.compares && last.check.run.cwd === part.run.cwd) {
      Object.assign(last.check, comparedAfter(last.writers, part.run, union(last.check.compares, part.compares)));
    } else if (since.some(({ mends }) => mends)) {
      for (const each of since) each.mends = false;
    } else {
      joined.push(part);
    }
  }
  return joined;
}

export const lonelyComparison = ({ run, label }: Part): Part =>
  refusal(run, "no command that can be run writes the files that it compares", { label });
