import { COMMAND_FLAGS } from "./formats/atif/results.ts";
import { type Fields, isFields } from "./json.ts";
import type { MessageEvent, Subagent, Turn, TurnEvent, Usage } from "./model.ts";
import { totalUsage } from "./usage.ts";
import type { CallEvent } from "./writer.ts";

export interface AtifStep {
  step_id: number;
  source: "system" | "user" | "agent";
  message: string;
  timestamp?: string;
  model_name?: string;
  tool_calls?: Fields[];
  observation?: { results: Fields[] };
  metrics?: Fields;
  is_copied_context?: boolean;
  extra?: Fields;
}

/** A document of the Agent Trajectory Interchange Format, ready for `JSON.stringify`. */
export interface AtifTrajectory {
  schema_version: "ATIF-v1.7";
  session_id?: string;
  trajectory_id?: string;
  agent: { name: string; version: string; model_name?: string };
  steps: AtifStep[];
  final_metrics?: Fields;
  subagent_trajectories?: AtifTrajectory[];
}

const inputOf = ({ input, cacheRead, cacheWrite }: Usage) => input + cacheRead + cacheWrite;

const metricsOf = (usage: Usage): Fields => ({
  prompt_tokens: inputOf(usage),
  completion_tokens: usage.output,
  cached_tokens: usage.cacheRead,
  cost_usd: usage.cost,
  extra: { cache_creation_input_tokens: usage.cacheWrite, reasoning_output_tokens: usage.reasoning },
});

function requestOf(call: CallEvent): Fields {
  if (call.type === "command")
    return { function_name: "shell", arguments: { command: call.command, workdir: call.cwd } };
  if (call.type === "edit") return { function_name: "edit", arguments: { files: call.files } };
  const { name, input, readOnly } = call;
  return {
    function_name: name,
    arguments: isFields(input) ? input : { input },
    extra: { event: "tool", read_only: readOnly },
  };
}

/** What the specification has no field for goes under `extra`. */
function resultOf(call: CallEvent): Fields {
  const common = { event: call.type, duration_ms: call.durationMs };
  if (call.type === "edit") {
    return { extra: { ...common, is_error: call.status === "unknown" ? undefined : call.status === "failed" } };
  }
  if (call.type === "tool") {
    return { content: call.output, extra: { ...common, is_error: call.failed, subagent: call.subagent && true } };
  }
  const flags = Object.fromEntries(COMMAND_FLAGS.map((flag) => [flag, call[flag]]));
  return { content: call.output, extra: { ...common, exit_code: call.exitCode ?? undefined, ...flags } };
}

class TrajectoryBuilder {
  readonly trajectory: AtifTrajectory;

  constructor(agent: AtifTrajectory["agent"], names: Pick<AtifTrajectory, "session_id" | "trajectory_id">) {
    this.trajectory = { schema_version: "ATIF-v1.7", ...names, agent, steps: [] };
  }

  addTurn({ prompt, startedAt, cwd, branch, interrupted, rewound, inherited, events, usage, model }: Turn): void {
    const first = this.trajectory.steps.length;
    const extra = { event: "prompt", cwd, branch, rewound, interrupted: interrupted || undefined };
    this.#add({ source: "user", message: prompt, timestamp: startedAt, extra });
    this.#addWork(events, usage, model);
    if (inherited) for (const step of this.trajectory.steps.slice(first)) step.is_copied_context = true;
  }

  #add(step: Omit<AtifStep, "step_id">): AtifStep {
    const numbered = { step_id: this.trajectory.steps.length + 1, ...step };
    this.trajectory.steps.push(numbered);
    return numbered;
  }

  /** Events that come from one record share a step. Tokens are known by turn, so its last step has them. */
  #addWork(events: TurnEvent[], usages: Usage[] = [], model_name?: string): void {
    const reply = (message: string, timestamp?: string) =>
      this.#add({ source: "agent", message, timestamp, model_name });
    let step: AtifStep | undefined;
    let offset: number | undefined;
    for (const event of events.flatMap(withReport)) {
      if (event.type !== "message") {
        if (!step || event.position.offset !== offset) step = reply("", event.at);
        this.#addCall(event, step);
      } else if (event.role === "assistant") step = reply(event.text, event.at);
      else step = this.#addNotice(event);
      offset = event.position.offset;
    }
    for (const usage of usages) {
      Object.assign(step ?? reply(""), { model_name: usage.model, metrics: metricsOf(usage) });
      step = undefined;
    }
  }

  #addNotice({ role, text, at }: MessageEvent): undefined {
    this.#add({ source: role === "user" ? "user" : "system", message: text, timestamp: at, extra: { event: role } });
  }

  #addCall(call: CallEvent, step: AtifStep): void {
    step.tool_calls ??= [];
    step.observation ??= { results: [] };
    const id = `call_${step.step_id}_${step.tool_calls.length + 1}`;
    const subagent_trajectory_ref = call.type === "tool" ? this.#embed(call.subagent, id) : undefined;
    step.tool_calls.push({ tool_call_id: id, ...requestOf(call) });
    step.observation.results.push({ source_call_id: id, ...resultOf(call), subagent_trajectory_ref });
  }

  #embed(subagent: Subagent | undefined, trajectory_id: string): Fields[] | undefined {
    if (!subagent?.events?.length) return undefined;
    const { name, version } = this.trajectory.agent;
    const builder = new TrajectoryBuilder({ name, version }, { trajectory_id });
    builder.#addWork(subagent.events, subagent.usage);
    this.trajectory.subagent_trajectories ??= [];
    this.trajectory.subagent_trajectories.push(builder.trajectory);
    return [{ trajectory_id }];
  }
}

const withReport = (event: TurnEvent): TurnEvent[] =>
  event.type === "message" && event.reports ? [event, event.reports] : [event];

/** The turns of one session as an ATIF trajectory. `agent` is the agent's name, such as the transcript's `format`. */
export function toAtif(turns: readonly Turn[], agent: string): AtifTrajectory {
  const [first] = turns;
  if (!first) throw new RangeError("An ATIF trajectory needs at least one turn.");
  const builder = new TrajectoryBuilder(
    { name: agent, version: first.agentVersion ?? "unknown", model_name: first.model },
    { session_id: first.sessionId },
  );
  for (const turn of turns) builder.addTurn(turn);
  const own = totalUsage(turns);
  const tokens = turns.some(({ usage }) => usage) && {
    total_prompt_tokens: inputOf(own),
    total_completion_tokens: own.output,
    total_cached_tokens: own.cacheRead,
    total_cost_usd: totalUsage(turns, { subagents: true }).cost,
  };
  return { ...builder.trajectory, final_metrics: { ...tokens, total_steps: builder.trajectory.steps.length } };
}
