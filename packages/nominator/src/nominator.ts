import { maskSecrets, type OnProgress, secretValues } from "@crossexamine/core";
import type { Environment, Seat } from "@crossexamine/seats";
import type { Budget } from "@crossexamine/watchdog";
import * as z from "zod/mini";
import { type AnswerOrFailure, askWithRepair } from "./attempt.ts";
import type { Usage } from "./converse.ts";
import type { FailureKind, SeatFailure } from "./failure.ts";
import { type Health, healthRecords, keyOf } from "./health.ts";
import type { Nomination, NominationRequest } from "./nomination.ts";
import { probePrompt } from "./prompts/probe.ts";
import { remedyFor } from "./remedy.ts";
import { wireSchema } from "./reply/json-schema.ts";
import { repositoryTools } from "./repository/tools.ts";
import type { Transport } from "./transport.ts";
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
  /** What is remembered of a seat. Sends nothing. */
  health(seat: Seat): Health | undefined;
}

const defaultDeadlineMs = 300_000;
const probeDeadlineMs = 60_000;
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

  async function underDeadline<Data>(
    seat: Seat,
    request: NominationRequest<Data>,
    usage: Usage,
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
    const signal = request.signal ? AbortSignal.any([request.signal, deadline]) : deadline;
    const tools = repository ? repositoryTools : [];
    const folder = repository && (() => repository.folder());
    const call = { seat, key, env, prompt, schema: wireSchema(schema), effort, tools, folder, signal };
    const deadlineAt = performance.now() + deadlineMs;
    const conversation = { budget, usage, deadlineAt, files: repository?.files, mask: maskFor(seat), onProgress };
    const answer = await askWithRepair(transport, call, schema, conversation);
    if (answer.ok || !signal.aborted) return answer;
    if (!deadline.aborted) return failure("cancelled", "The call was cancelled");
    return failure("timeout", `No answer came within ${deadlineMs / 1000} s, so the seat counts as dead`);
  }

  async function ask<Data>(seat: Seat, request: NominationRequest<Data>): Promise<Nomination<Data>> {
    const { task } = request;
    const startedAt = performance.now();
    const usage = noUsage();
    onProgress?.({ type: "seat_asked", seat: seat.name, task });
    const answer = await underDeadline(seat, request, usage);
    const durationMs = Math.round(performance.now() - startedAt);
    onProgress?.({ type: "seat_finished", seat: seat.name, task, durationMs, ok: answer.ok });
    if (answer.ok) {
      records?.succeeded(seat);
      return { ...answer, usage, durationMs };
    }
    const mask = maskFor(seat);
    const message = mask(answer.failure.message).replace(/\s+/g, " ").trim().slice(0, longestMessage);
    const explained = { ...answer.failure, message, remedy: remedyFor(answer.failure.kind, seat) };
    records?.failed(seat, explained);
    const unusableAnswer = answer.unusableAnswer && mask(answer.unusableAnswer);
    return { ok: false, failure: explained, unusableAnswer, usage, durationMs };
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
      const deadlineMs = probeDeadlineMs;
      return ask(seat, { task: "probe", prompt: probePrompt, schema: z.string(), effort: "low", deadlineMs, signal });
    },
  };
}
