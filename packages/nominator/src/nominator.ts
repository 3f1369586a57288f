import { maskSecrets, type OnProgress, secretValues } from "@crossexamine/core";
import { anySignal } from "@crossexamine/core/internal";
import type { Environment, Seat } from "@crossexamine/seats";
import type { Budget } from "@crossexamine/watchdog";
import * as z from "zod/mini";
import { type AnswerOrFailure, askWithRepair } from "./attempt.ts";
import type { Conversation, Usage } from "./converse.ts";
import type { FailureKind, SeatFailure } from "./failure.ts";
import { type Health, healthRecords, keyOf } from "./health.ts";
import type { Nomination, NominationRequest } from "./nomination.ts";
import { probePrompt } from "./prompts/probe.ts";
import { probeReading } from "./reading-probe.ts";
import { remedyFor } from "./remedy.ts";
import { wireSchema } from "./reply/json-schema.ts";
import { repositoryTools, runTool } from "./repository/tools.ts";
import type { ToolCall, Transport } from "./transport.ts";
import { builtInTransports } from "./transports/index.ts";

export interface NominatorOptions {
  env: Environment;
  /** Where the health of seats is kept between processes. Without it, nothing is remembered. */
  stateDir?: string;
  /** Shared by every call. */
  budget?: Budget;
  /** Values to mask, beyond the secrets of the environment and the key of the seat that is asked. */
  secrets?: readonly string[];
  onProgress?: OnProgress;
  /** Your own transports, by the name in a seat's `transport`. One with a built-in name replaces that transport. */
  transports?: Partial<Record<string, Transport>>;
}

export interface Nominator {
  /** A seat's failure is a result, never an error. */
  nominate<Data>(seat: Seat, request: NominationRequest<Data>): Promise<Nomination<Data>>;
  /** A minimal real call. Unless `fresh`, a recent success or a spent quota is taken from memory. */
  probe(seat: Seat, options?: { fresh?: boolean; signal?: AbortSignal }): Promise<Nomination<unknown>>;
  /** A small real call in which the model has to read a file. It fails as `no_tools` if the server refuses tools. */
  probeReading(seat: Seat, options?: { signal?: AbortSignal }): Promise<Nomination<{ readsFiles: boolean }>>;
  /** What is remembered of a seat. Sends nothing. */
  health(seat: Seat): Health | undefined;
}

const defaultDeadlineMs = 300_000;
const probeRequest = { task: "probe", effort: "low", deadlineMs: 60_000 } as const;
const longestMessage = 300;

const noUsage = (): Usage => ({ calls: 0, inputTokens: 0, outputTokens: 0 });
const failure = (kind: FailureKind, message: string): AnswerOrFailure<never> => ({
  ok: false,
  failure: { kind, message },
});

function pausedNomination(seat: Seat, { kind, message }: SeatFailure, until: Date): Nomination<never> {
  const retryAfterMs = until.getTime() - Date.now();
  const paused = `${message} (remembered; not asked again for ${Math.ceil(retryAfterMs / 60_000)} min)`;
  const remedy = remedyFor(kind, seat);
  return { ok: false, failure: { kind, message: paused, retryAfterMs, remedy }, usage: noUsage(), durationMs: 0 };
}

export function createNominator(options: NominatorOptions): Nominator {
  const { env, stateDir, budget, secrets = [], onProgress } = options;
  const transports = new Map(Object.entries<Transport | undefined>({ ...builtInTransports, ...options.transports }));
  const records = stateDir === undefined ? undefined : healthRecords(stateDir, env);
  const known = [...secretValues(env), ...secrets];
  const maskFor = (seat: Seat) => (text: string) => maskSecrets(text, [...known, keyOf(seat, env) ?? ""]);

  const toldOfNoTools = new Set<string>();

  function explained(seat: Seat, cause: SeatFailure) {
    const message = maskFor(seat)(cause.message).replace(/\s+/g, " ").trim().slice(0, longestMessage);
    return { ...cause, message, remedy: remedyFor(cause.kind, seat) };
  }

  async function underDeadline<Data>(
    seat: Seat,
    request: NominationRequest<Data>,
    notes: Pick<Conversation, "usage" | "onToolsRefused">,
  ): Promise<AnswerOrFailure<Data>> {
    const { prompt, schema, effort = "medium", repository } = request;
    const transport = transports.get(seat.transport);
    if (!transport) return failure("missing", `There is no transport named ${seat.transport}`);
    const key = keyOf(seat, env);
    if (seat.apiKeyEnv && !key) return failure("auth", `${seat.apiKeyEnv} is not set`);

    const deadlineMs = Math.ceil(
      seat.timeoutSeconds ? seat.timeoutSeconds * 1000 : (request.deadlineMs ?? defaultDeadlineMs),
    );
    const deadline = AbortSignal.timeout(deadlineMs);
    const signal = anySignal(request.signal, deadline);
    const tools = repository ? repositoryTools : [];
    const folder = repository && (() => repository.folder());
    const mask = maskFor(seat);
    const run = async (toolCall: ToolCall) =>
      repository ? mask(await runTool(toolCall, { files: repository.files, mask, signal })) : "No such tool.";
    const call = { seat, key, env, prompt, schema: wireSchema(schema), effort, tools, runTool: run, folder, signal };
    const conversation = { ...notes, budget, deadlineAt: performance.now() + deadlineMs, mask, onProgress };
    const answer = await askWithRepair(transport, call, schema, conversation);
    if (answer.ok || !signal.aborted) return answer;
    if (!deadline.aborted) return failure("cancelled", "The call was cancelled");
    return failure("timeout", `No answer came within ${deadlineMs / 1000} s, so the seat counts as dead`);
  }

  async function ask<Data>(seat: Seat, request: NominationRequest<Data>): Promise<Nomination<Data>> {
    const { task } = request;
    const startedAt = performance.now();
    const usage = noUsage();
    let withoutTools: Nomination<Data>["withoutTools"];
    function onToolsRefused(words: string): void {
      const message = `The server refused tools, so the model reads no file beyond its prompt: ${words}`;
      withoutTools = explained(seat, { kind: "no_tools", message });
      if (toldOfNoTools.has(seat.name)) return;
      toldOfNoTools.add(seat.name);
      onProgress?.({ type: "seat_without_tools", seat: seat.name, message: withoutTools.message });
    }

    onProgress?.({ type: "seat_asked", seat: seat.name, task });
    const answer = await underDeadline(seat, request, { usage, onToolsRefused });
    const durationMs = Math.round(performance.now() - startedAt);
    onProgress?.({ type: "seat_finished", seat: seat.name, task, durationMs, ok: answer.ok });
    const account = { usage, durationMs, ...(withoutTools && { withoutTools }) };
    if (answer.ok) {
      if (withoutTools) records?.failed(seat, withoutTools);
      else records?.succeeded(seat);
      return { ...answer, ...account };
    }
    const cause = explained(seat, answer.failure);
    records?.failed(seat, cause);
    const unusableAnswer = answer.unusableAnswer && maskFor(seat)(answer.unusableAnswer);
    return { ok: false, failure: cause, unusableAnswer, ...account };
  }

  return {
    health: (seat) => records?.read(seat),

    async nominate(seat, request) {
      const health = records?.read(seat);
      if (health?.failure && health.pausedUntil) return pausedNomination(seat, health.failure, health.pausedUntil);
      return ask(seat, request);
    },

    async probe(seat, { fresh = false, signal } = {}) {
      const health = fresh ? undefined : records?.read(seat);
      if (health && !health.failure) return { ok: true, data: undefined, usage: noUsage(), durationMs: 0 };
      if (health?.failure?.kind === "quota" && health.pausedUntil) {
        return pausedNomination(seat, health.failure, health.pausedUntil);
      }
      return ask(seat, { ...probeRequest, prompt: probePrompt, schema: z.string(), signal });
    },

    probeReading: (seat, { signal } = {}) =>
      probeReading((request) => ask(seat, { ...probeRequest, ...request, signal })),
  };
}
