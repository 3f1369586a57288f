import { createHash } from "node:crypto";
import type { Case, InputError } from "@crossexamine/core";
import * as z from "zod/mini";
import { caseOf } from "../cases.ts";
import type { Selection } from "../discovery/discover.ts";
import { survey } from "../findings.ts";
import type { Project } from "../project/project.ts";
import type { Ask } from "../seat/ask.ts";
import { seatRepairs } from "../seat/repairs.ts";
import { diffOf, Edit } from "./edits.ts";
import { ruleRepairs } from "./propose.ts";
import { type Baseline, isOn, type Verification, verify } from "./verify.ts";

/** Verified edits, and a digest of each file that they were made for. */
export const Patch = z.object({ edits: z.array(Edit), digests: z.record(z.string(), z.string()) });
export type Patch = z.infer<typeof Patch>;

export interface Repair {
  files: string[];
  /** One error for each instruction file that was left out because it is too large or is not text. */
  unreadable: InputError[];
  patch: Patch;
  /** The patch as a unified diff; empty if there is nothing to change. */
  diff: string;
  fixed: Case[];
  remaining: Case[];
  rejected: { edit: Edit; reason: string }[];
}

export interface RepairOptions extends Pick<Selection, "target" | "within"> {
  /** A seat, for the lines that the repository does not show how to repair. */
  ask?: Ask;
  /** Verify this patch, from an earlier preview, in place of making one. */
  patch?: Patch;
}

export const digestOf = (text: string): string => createHash("sha256").update(text).digest("hex");

const mostSeatEdits = 40;
const sameLine = (one: Edit, other: Edit) => one.file === other.file && one.line === other.line;

/** Takes edits one at a time. Each must hold alone, and together with those taken before. */
class Selector {
  edits: Edit[] = [];
  readonly rejected: Repair["rejected"] = [];
  verified: Extract<Verification, { ok: true }> = { ok: true, fixed: [], texts: new Map() };
  private readonly baseline: Baseline;

  constructor(baseline: Baseline) {
    this.baseline = baseline;
  }

  /** Edits from the rules or from a preview nearly always hold, which one check of them all can show. */
  async offerTogether(edits: Edit[]): Promise<void> {
    const result = edits.length > 1 ? await verify(edits, this.baseline) : undefined;
    const fixesItsLine = (edit: Edit) => result?.ok && result.fixed.some(isOn(edit));
    if (result?.ok && edits.every(fixesItsLine)) [this.edits, this.verified] = [edits, result];
    else await this.offer(edits);
  }

  async offer(edits: readonly Edit[]): Promise<void> {
    for (const edit of edits) {
      const together = [...this.edits.filter((other) => !sameLine(other, edit)), edit];
      const alone = await verify([edit], this.baseline);
      const result = alone.ok && together.length > 1 ? await verify(together, this.baseline) : alone;
      if (result.ok && result.fixed.length > this.verified.fixed.length)
        [this.edits, this.verified] = [together, result];
      else this.rejected.push({ edit, reason: result.ok ? "it fixes nothing more" : result.reason });
    }
  }
}

/** Finds the smallest repairs that hold up when the patched files are checked again. Nothing is written. */
export async function planRepair(project: Project, { ask, patch, ...selection }: RepairOptions = {}): Promise<Repair> {
  const baseline = { project, selection, ...(await survey(project, selection)) };
  const stale = baseline.findings.filter(({ outcome }) => outcome.verdict === "refuted");
  const selector = new Selector(baseline);
  const unfixed = () => stale.filter((finding) => !selector.verified.fixed.includes(finding));

  await selector.offerTogether(patch?.edits ?? ruleRepairs(stale));
  if (ask && !patch && unfixed().length > 0)
    await selector.offer((await seatRepairs(ask, unfixed(), project)).slice(0, mostSeatEdits));

  const digests: Patch["digests"] = {};
  let diff = "";
  for (const [path, after] of selector.verified.texts) {
    const before = (await project.readInstructions(path)) ?? "";
    digests[path] = digestOf(before);
    diff += diffOf(path, before, after);
  }
  return {
    files: baseline.files.map(({ path }) => path),
    unreadable: baseline.unreadable,
    patch: { edits: selector.edits, digests },
    diff,
    fixed: selector.verified.fixed.map((finding) => caseOf(finding, "fix")),
    remaining: unfixed().map((finding) => caseOf(finding, "fix")),
    rejected: selector.rejected,
  };
}
