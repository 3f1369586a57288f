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
}
