import { codeOf, messageOf } from "@crossexamine/core";
import type { Environment } from "@crossexamine/seats";
import { retryAfterMs } from "@crossexamine/watchdog";
import { Agent, type Dispatcher, EnvHttpProxyAgent, request } from "undici";
import * as z from "zod/mini";
import { failureFrom } from "../failure.ts";
import { parseJson } from "../reply/read-answer.ts";
import { type Call, failed, type Reply } from "../transport.ts";
import { isLoopback } from "./loopback.ts";

export interface HttpResponse {
  status: number;
  retryAfter: string | undefined;
  text: string;
}

/** The call's own deadline is the only one: a model may think for longer than undici would wait. */
const limits = { headersTimeout: 0, bodyTimeout: 0, maxResponseSize: 16 * 1024 * 1024 };

function dispatcherFor(url: URL, env: Environment): Dispatcher {
  // To a proxy, loopback is the proxy's own machine.
  if (isLoopback(url)) return new Agent(limits);
  const variable = (name: string) => env[name] || env[name.toUpperCase()] || "";
  const proxies = { httpProxy: variable("http_proxy"), httpsProxy: variable("https_proxy") };
  return new EnvHttpProxyAgent({ ...limits, ...proxies, noProxy: variable("no_proxy") });
}

/** Redirects are not followed, so a key goes only to the address that the user gave. */
export async function post(url: URL, headers: Record<string, string>, body: string, call: Call): Promise<HttpResponse> {
  const dispatcher = dispatcherFor(url, call.env);
  try {
    const response = await request(url, { method: "POST", headers, body, dispatcher, signal: call.signal });
    const retryAfter = response.headers["retry-after"]?.toString();
    return { status: response.statusCode, retryAfter, text: await response.body.text() };
  } finally {
    await dispatcher.destroy();
  }
}

const Detail = z.union([
  z.string(),
  z.pipe(
    z.object({ message: z.string() }),
    z.transform(({ message }) => message),
  ),
]);
const ErrorBody = z.object({ error: Detail });

/** The message of an error body. Google wraps its errors in a list. */
export function errorMessageIn(text: string): string | undefined {
  const [body] = [parseJson(text)].flat();
  return ErrorBody.safeParse(body).data?.error;
}

export function httpFailure({ status, retryAfter, text }: HttpResponse): Reply {
  const failure = failureFrom(errorMessageIn(text) ?? (text.trim() || "no explanation"), { status, details: text });
  return { type: "failure", failure: { ...failure, retryAfterMs: retryAfterMs(retryAfter) } };
}

export function unreachable(url: URL, error: unknown): Reply {
  return failed("unavailable", `Cannot reach ${url.host}: ${messageOf(error) || codeOf(error)}`);
}

export const notAReply = (url: URL, text: string): Reply =>
  failed("rejected", `${url.host} did not answer as a model's API does: ${text.slice(0, 2000)}`);

/**
 * Models and servers differ in the parameters they take. Returns the one that this error complains of, among those
 * that a call can do without, each given with the words by which servers speak of it.
 */
export function refusedParameter<Name extends string>(
  { status, text }: HttpResponse,
  sent: readonly (readonly [Name, RegExp])[],
): Name | undefined {
  if (status !== 400 && status !== 422) return undefined;
  return sent.find(([, words]) => words.test(text))?.[0];
}
