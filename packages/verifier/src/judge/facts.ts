import type { Facts, Failure, FailureFacts } from "@crossexamine/core";
import { sameFailure } from "./failures.ts";

/** Undefined for a failure that the claim does not speak of. */
export const factsAbout = (failure: Failure, { failures }: Facts): FailureFacts | undefined =>
  failures.find((each) => sameFailure(each, failure) && each.file === failure.file);
