export { type Problem, TranscriptError, type TranscriptErrorCode } from "./errors.ts";
export { flattenEvents } from "./events.ts";
export { type FindOptions, type FoundTranscript, findTranscripts, type ListedSession } from "./find.ts";
export type { Bookmark, FollowOptions, Update } from "./follow.ts";
export {
  type DocumentContext,
  type DocumentFormat,
  defineFormat,
  type Format,
  type FoundSession,
  type Glimpse,
  type JsonLinesFormat,
  type LineContext,
  type Search,
  type TextLinesFormat,
} from "./format.ts";
export { type ListOptions, listSessions } from "./list.ts";
export { renderMarkdown } from "./markdown.ts";
export type * from "./model.ts";
export {
  type OpenedTranscript,
  type OpenOptions,
  openTranscript,
  type ParseOptions,
  parseTranscript,
  type Transcript,
} from "./open.ts";
export type { Selection } from "./read.ts";
export { type RenderOptions, renderTurn } from "./render.ts";
export { type AtifStep, type AtifTrajectory, toAtif } from "./to-atif.ts";
export { totalUsage } from "./usage.ts";
export type { TurnWriter } from "./writer.ts";
