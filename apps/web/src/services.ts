import type { Case, OnProgress } from "@crossexamine/core";
import type { Hearing } from "@crossexamine/council";
import type { Repair } from "@crossexamine/instructions";
import type { Ledger } from "@crossexamine/ledger";
import type { Report } from "@crossexamine/report";
import type { Replay, Session, TurnView } from "./api.ts";
import type { RunRequests } from "./requests.ts";

export interface Control {
  signal: AbortSignal;
  onProgress: OnProgress;
}

/** `failure` is a seat's. What was found before it is still shown. */
type WithSeatFailure<Found> = Promise<Found & { failure?: Error }>;

export interface Preview {
  repair: Repair;
  /** Throws if git could not undo the patch. */
  requireCommitted(): Promise<void>;
  /** Throws unless the same patch still fits the files and still repairs them. */
  revalidate(): Promise<void>;
  /** Revalidates, then writes. */
  apply(): Promise<void>;
}

/**
 * All that the server can do. Each is bound to one repository and to the permissions given at start, and every string
 * in a request is plain text: none may be taken for a path or a URL. An error with a `remedy` is shown as the user's.
 */
export interface Services {
  session(): Session;
  /** Values to mask, besides whatever looks like a secret. */
  secrets(): string[];
  ledger: Pick<Ledger, "path" | "summaries" | "timeline" | "turns" | "stats" | "get" | "studies" | "head">;
  /** With secrets masked. */
  turnOf(stored: Case): Promise<TurnView>;
  bundle(caseId: string): Promise<Uint8Array>;
  replay(request: RunRequests["replay"], control: Control): Promise<Replay>;
  verify(request: RunRequests["verify"], control: Control): Promise<{ report: Report }>;
  prove(request: RunRequests["prove"], control: Control): WithSeatFailure<{ report: Report }>;
  review(request: RunRequests["review"], control: Control): WithSeatFailure<{ report: Report }>;
  scan(request: RunRequests["scan"], control: Control): WithSeatFailure<{ report: Report }>;
  previewRepair(request: { withSeat?: boolean }, control: Control): WithSeatFailure<Preview>;
  /** Without a framing, it stops once the chairman has proposed one. */
  ask(request: RunRequests["ask"] & { unfinished?: Hearing }, control: Control): WithSeatFailure<{ hearing: Hearing }>;
}
