import type { Protocol, ScriptedFailure } from "./script.ts";

type Response = [status: number, body: object];

const anthropic = (status: number, type: string, message: string): Response => [
  status,
  { type: "error", error: { type, message } },
];
const openai = (status: number, code: string, message: string): Response => [
  status,
  { error: { message, type: code, code } },
];
const google = (code: number, status: string, message: string, details?: object[]): Response => [
  code,
  { error: { code, message, status, details } },
];

const openaiFailures = {
  auth: openai(401, "invalid_api_key", "Incorrect API key provided"),
  rate_limit: openai(429, "rate_limit_exceeded", "Rate limit reached"),
  quota: openai(429, "insufficient_quota", "You exceeded your current quota"),
  server: openai(500, "server_error", "The server had an error"),
};

const dailyQuota = {
  "@type": "type.googleapis.com/google.rpc.QuotaFailure",
  violations: [{ quotaId: "RequestsPerDay" }],
};

export const failures: Record<Protocol, Record<ScriptedFailure, Response>> = {
  anthropic: {
    auth: anthropic(401, "authentication_error", "invalid x-api-key"),
    rate_limit: anthropic(429, "rate_limit_error", "Rate limit reached"),
    quota: anthropic(400, "invalid_request_error", "Your credit balance is too low"),
    server: anthropic(500, "api_error", "Internal server error"),
  },
  chat: openaiFailures,
  responses: openaiFailures,
  gemini: {
    auth: google(401, "UNAUTHENTICATED", "API key not valid"),
    rate_limit: google(429, "RESOURCE_EXHAUSTED", "Rate limit reached"),
    quota: google(429, "RESOURCE_EXHAUSTED", "Quota exhausted", [dailyQuota]),
    server: google(500, "INTERNAL", "Internal error"),
  },
};
