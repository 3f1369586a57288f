import type { OutputOptions } from "../io/report-output.ts";
import type { TranscriptOptions } from "../transcripts.ts";

export interface ExamineOptions extends OutputOptions, TranscriptOptions {
  repo?: string;
  turn?: number;
  all?: boolean;
  history?: boolean;
  message?: string;
  since?: string;
  timeout?: number;
  /** True for `--seat` without a name. */
  seat?: string | true;
  model?: string;
  /** For each Case's origin. Default: `examine`. */
  via?: string;
  forHook?: boolean;
}
