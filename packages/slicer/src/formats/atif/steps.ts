import { basename } from "node:path";
import type { Located } from "../../io/document.ts";
import { type Fields, fields, objects, string, textOf } from "../../json.ts";
import type { CallEvent, TurnDetails, TurnWriter } from "../../writer.ts";
import { classify } from "../claude/user-text.ts";
import { apartFromCache } from "../tokens.ts";
import { startCall } from "./calls.ts";
import { settleCall } from "./results.ts";

const CODEX_NOTICE = /^(?:<[a-z]+_[a-z_]+>|# AGENTS\.md instructions)/;
const LAST_CALLS: unknown[] = ["finish", "mark_task_complete", "submit_and_exit"];

/** A subagent's file goes by its name, in the characters that an id may have. */
export const idOfFile = (path: string): string => basename(path).replace(/[^\w-]/g, "_");

function tokensOf(metrics: Fields, model: unknown): Fields {
  const { prompt_tokens: input, completion_tokens: output, cached_tokens: cacheRead, cost_usd: cost } = metrics;
  const { cache_creation_input_tokens: cacheWrite, reasoning_output_tokens: reasoning } = fields(metrics.extra);
  return apartFromCache({ model, input, output, cacheRead, cacheWrite, reasoning, cost });
}

/** Writes one trajectory, whose `steps` are given apart so that they have positions. */
export class TrajectoryReader {
  readonly #writer: TurnWriter;
  readonly #trajectory: Fields;
  readonly #details: TurnDetails;
  readonly #embedded: Map<unknown, Fields>;
  #cwd: string | undefined;

  constructor(trajectory: Fields, writer: TurnWriter) {
    const { version, extra } = fields(trajectory.agent);
    const { cwd, cwds } = fields(extra);
    this.#writer = writer;
    this.#trajectory = trajectory;
    this.#embedded = new Map(objects(trajectory.subagent_trajectories).map((one) => [one.trajectory_id, one]));
    this.#details = {
      sessionId: string(trajectory.session_id),
      agentVersion: version === "unknown" ? undefined : string(version),
      cwd: string(Array.isArray(cwds) && cwds.length === 1 ? cwds[0] : cwd),
    };
  }

  read(steps: Located[]): void {
    for (const { record: step, offset } of steps) {
      this.#writer.seek(offset);
      this.#writer.time(step.timestamp);
      if (step.source === "agent") this.#agentStep(step, offset);
      else this.#otherStep(step);
    }
    if (steps.some(({ record }) => record.metrics)) return;
    const totals = Object.entries(fields(this.#trajectory.final_metrics));
    const metrics = Object.fromEntries(totals.map(([name, total]) => [name.replace(/^total_/, ""), total]));
    this.#writer.usage(tokensOf(metrics, fields(this.#trajectory.agent).model_name));
  }

  /** Converters pass on as the user's whatever an agent sent in the user's name. */
  #isPrompt(text: string, { is_sidechain, event }: Fields): boolean {
    if (event) return event === "prompt";
    const { name } = fields(this.#trajectory.agent);
    if (name === "claude-code")
      return is_sidechain !== true && classify({ message: { content: text } }).kind === "prompt";
    return name !== "codex" || !CODEX_NOTICE.test(text);
  }

  #otherStep({ source, message, extra: recorded, is_copied_context }: Fields): void {
    const text = textOf(message);
    const extra = fields(recorded);
    if (source !== "user" || !this.#isPrompt(text, extra)) {
      this.#writer.message(extra.event === "hook" || extra.event === "user" ? extra.event : "system", text);
      return;
    }
    this.#cwd = string(extra.cwd) ?? this.#details.cwd;
    const marks = { rewound: extra.rewound === true, inherited: is_copied_context === true };
    this.#writer.prompt(text, { ...this.#details, ...marks, cwd: this.#cwd, branch: string(extra.branch) });
    if (extra.interrupted === true) this.#writer.interrupt();
  }

  #agentStep(step: Fields, offset: number): void {
    const writer = this.#writer;
    const extra = fields(step.extra);
    const model = string(step.model_name ?? fields(this.#trajectory.agent).model_name);
    writer.describe({ model });
    if (step.metrics) writer.usage(tokensOf(fields(step.metrics), model));
    writer.message("assistant", textOf(step.message));
    const calls = new Map<unknown, CallEvent>();
    for (const call of objects(step.tool_calls)) {
      const { message, summary } = fields(call.arguments);
      const isLast = LAST_CALLS.includes(call.function_name) && !fields(call.extra).event;
      if (isLast) writer.message("assistant", string(message ?? summary) ?? "");
      else calls.set(call.tool_call_id, startCall(call, string(extra.cwd) ?? this.#cwd, writer));
    }
    for (const result of objects(fields(step.observation).results)) {
      // A result that names no call is what the agent saw after all of them.
      const id = result.source_call_id ?? [...calls.keys()].at(-1);
      const call = calls.get(id);
      if (!call) continue;
      const { metadata } = fields(fields(extra.tool_call_details)[string(id) ?? ""]);
      settleCall(call, result.content, { ...fields(metadata), ...fields(result.extra) }, writer);
      for (const reference of objects(result.subagent_trajectory_ref)) this.#subagent(call, reference, offset);
    }
  }

  #subagent(call: CallEvent, { trajectory_id: id, trajectory_path: path }: Fields, offset: number): void {
    if (call.type !== "tool") return;
    const embedded = this.#embedded.get(id);
    this.#embedded.delete(id);
    call.subagent = { ...call.subagent, id: !embedded && typeof path === "string" ? idOfFile(path) : string(id) };
    if (!embedded) return;
    const steps = objects(embedded.steps).map((record) => ({ record, offset }));
    new TrajectoryReader(embedded, this.#writer.subagent(call)).read(steps);
  }
}
