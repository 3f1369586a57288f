import * as z from "zod/mini";
import type { Subject } from "../shared/subject.ts";
import type { Lab } from "../study.ts";

export const Minimized = z.object({ testName: z.string(), test: z.object({ path: z.string(), content: z.string() }) });

/** The smallest test that `minimize` has stored for the Case, unless masking changed it. */
export function storedMinimum({ stored }: Subject, { ledger }: Lab): z.infer<typeof Minimized> | undefined {
  return (ledger?.studies({ caseId: stored.id, name: "minimize" }) ?? [])
    .flatMap(({ data }) => (data.verified === true ? (Minimized.safeParse(data).data ?? []) : []))
    .filter(({ test }) => !test.content.includes("[masked]"))
    .sort((a, b) => a.test.content.length - b.test.content.length)[0];
}
