import type { OnProgress } from "@crossexamine/core";

/** How a caller follows a command's work, and ends it. */
export interface Control {
  signal?: AbortSignal;
  onProgress?: OnProgress;
}
