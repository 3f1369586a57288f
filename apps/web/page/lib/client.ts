import type { Problem } from "../../src/api.ts";
import { headersFor } from "./key.ts";

export class Failure extends Error implements Problem {
  readonly remedy: string;
  readonly status: number;

  constructor({ message, remedy }: Problem, status = 0) {
    super(message);
    this.remedy = remedy;
    this.status = status;
  }
}

const unreachable = {
  message: "cx ui is not answering",
  remedy: "Start it again, and open the address that it prints.",
};

/** Anything else that a request can throw is the network's. */
export const failureOf = (error: unknown): Failure => (error instanceof Failure ? error : new Failure(unreachable));

interface Call {
  /** Makes it a POST. */
  body?: object;
  signal?: AbortSignal;
  headers?: Record<string, string>;
}

export async function call(path: string, { body, signal, headers }: Call = {}): Promise<Response> {
  const post = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(`/api${path}`, { ...post, signal, headers: { ...headersFor(), ...headers } });
  if (response.ok) return response;
  throw new Failure(await response.json(), response.status);
}

/** A plain link could not carry the token. */
export async function download(path: string, body?: object): Promise<void> {
  const response = await call(path, { body });
  const link = document.createElement("a");
  link.download = /filename="(.+)"/.exec(response.headers.get("content-disposition") ?? "")?.[1] ?? "";
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
