import fc from "fast-check";

// For a longer hunt: CX_FUZZ_SEED=7 CX_FUZZ_RUNS=20000 pnpm vitest run test/fuzz --testTimeout=0
const seed = Number(process.env.CX_FUZZ_SEED ?? 1);
const wantedRuns = process.env.CX_FUZZ_RUNS;

/** Checks a property on `runs` inputs, which are the same every time. */
export async function forAll(runs, input, check) {
  const property = fc.asyncProperty(input, async (value) => {
    await check(value);
  });
  await fc.assert(property, { seed, numRuns: Number(wantedRuns ?? runs) });
}

/** What `read` returns, or undefined if it refuses the input with that error and a remedy. */
export async function unlessRefused(Refusal, read) {
  try {
    return await read();
  } catch (error) {
    if (error instanceof Refusal && error.remedy) return undefined;
    throw error;
  }
}
