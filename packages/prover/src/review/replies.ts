import * as z from "zod/mini";

// None has a field for a verdict, and whatever else a reply holds is dropped.

const Test = z.object({ path: z.string(), content: z.string() });

const Suspicion = z.object({
  summary: z.string(),
  file: z.optional(z.string()),
  line: z.optional(z.int()),
  test: Test,
});
export type Suspicion = z.infer<typeof Suspicion>;

export const Suspicions = z.object({ suspicions: z.array(Suspicion) });
export const Refinement = z.object({ test: z.optional(Test) });
export const Labelling = z.object({
  summary: z.optional(z.string()),
  label: z.enum(["intended", "unintended", "unclear"]),
});
