import type * as z from "zod/mini";
import type { Usage } from "./converse.ts";
import type { SeatFailure } from "./failure.ts";
import type { RepositoryView } from "./repository/source.ts";
import type { Effort } from "./transport.ts";

export interface NominationRequest<Data> {
  /** A word for progress events, such as "review". */
  task: string;
  prompt: string;
  /** An object without free keys, or a string for an answer in prose. */
  schema: z.core.$ZodType<Data>;
  /** Default: medium. */
  effort?: Effort;
  /** Without it the seat has no tools. */
  repository?: RepositoryView;
  /** For the whole nomination, with its retries, tool calls and repair. The seat's `timeoutSeconds` replaces it. */
  deadlineMs?: number;
  signal?: AbortSignal;
}

export type Nomination<Data> = {
  usage: Usage;
  durationMs: number;
  /** Present if the server refused the tools, so that the model answered from the prompt alone. */
  withoutTools?: SeatFailure & { remedy: string };
} & (
  | { ok: true; data: Data /** The model that answered, where the transport says. */; model?: string }
  | { ok: false; failure: SeatFailure & { remedy: string } /** Masked. */; unusableAnswer?: string }
);
