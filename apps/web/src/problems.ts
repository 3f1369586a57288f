import { hasRemedy, maskAll, messageOf } from "@crossexamine/core";

export interface Problem {
  message: string;
  remedy: string;
}

type Status = 400 | 401 | 403 | 404 | 409 | 413 | 415;

/** A request that the server will not carry out. */
export class Refusal extends Error {
  readonly status: Status;
  readonly remedy: string;

  constructor(status: Status, message: string, remedy: string) {
    super(message);
    this.status = status;
    this.remedy = remedy;
  }
}

export function statusOf(error: unknown): Status | 500 {
  if (error instanceof Refusal) return error.status;
  return hasRemedy(error) ? 400 : 500;
}

export function problemOf(error: unknown, secrets: readonly string[]): Problem {
  const problem = hasRemedy(error)
    ? { message: error.message, remedy: error.remedy }
    : { message: `Internal error: ${messageOf(error)}`, remedy: "Please report it, with what you did just before." };
  return maskAll(problem, secrets);
}
