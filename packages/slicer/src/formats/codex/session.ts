import { type Fields, fields, string } from "../../json.ts";
import { folderOf } from "./shell.ts";

/** What a rollout's first record says about all of it. */
export interface Session {
  id?: string;
  cwd?: string;
  branch?: string;
  version?: string;
  isSubagent: boolean;
  /** The session opens with a copy of another thread's history. */
  forked: boolean;
  /** The earliest rollouts hold the model's items alone, with no envelope and no events. */
  bare: boolean;
  /** Whether the start and end of each task are recorded. */
  marksTasks: boolean;
  itemised: boolean;
}

const BEFORE_TASK_MARKS = /^0\.\d\d?\./;

const TIME_ORDERED_ID = /^[\da-f]{8}-[\da-f]{4}-7/;

export const isBareHeader = (record: Fields): boolean =>
  record.record_type === "state" ||
  (record.type === undefined && typeof record.id === "string" && "timestamp" in record && "instructions" in record);

export function sessionOf(header: Fields = {}): Session {
  const bare = isBareHeader(header);
  const meta = bare ? header : fields(header.type === "session_meta" && header.payload);
  return {
    id: string(meta.id),
    cwd: folderOf(meta.cwd),
    branch: string(fields(meta.git).branch),
    version: string(meta.cli_version),
    isSubagent: "subagent" in fields(meta.source) || typeof meta.parent_thread_id === "string",
    forked: typeof meta.forked_from_id === "string",
    bare,
    marksTasks: !bare && !BEFORE_TASK_MARKS.test(string(meta.cli_version) ?? ""),
    itemised: meta.history_mode === "paginated",
  };
}

/** Such ids sort by time, so a task older than the thread itself was copied from its parent. */
export const isInherited = ({ forked, id = "" }: Session, taskId = ""): boolean =>
  forked && TIME_ORDERED_ID.test(taskId) && taskId < id;

/** Where tasks are not marked, the prompt is the only place at which reading can resume. */
export function isPromptBoundary(record: Fields, session: Session): boolean {
  if (session.bare) return record.type === "message" && record.role === "user";
  return !session.marksTasks && fields(record.payload).type === "user_message";
}

export function isTaskEnd(record: Fields): boolean {
  const { type } = fields(record.payload);
  return record.type === "event_msg" && (type === "task_complete" || type === "turn_aborted");
}
