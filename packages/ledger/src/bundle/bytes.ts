import { createHash } from "node:crypto";
import { bytesOfNames } from "@crossexamine/core/internal";
import type * as z from "zod/mini";
import { BundleRefusal } from "./refusal.ts";

export const sha256 = (content: Uint8Array): string => createHash("sha256").update(content).digest("hex");

export const sameBytes = (one: Uint8Array, other: Uint8Array): boolean => Buffer.compare(one, other) === 0;

export const byUtf8 = (one: string, other: string): number => Buffer.compare(bytesOfNames(one), bytesOfNames(other));

export const textOf = (content: Uint8Array): string => Buffer.from(content).toString();

export const jsonBytes = (data: unknown): Buffer => Buffer.from(`${JSON.stringify(data, undefined, 2)}\n`);

export function parseJson<T>(schema: z.ZodMiniType<T>, content: Uint8Array, name: string): T {
  let json: unknown;
  try {
    json = JSON.parse(textOf(content));
  } catch {
    throw new BundleRefusal("malformed", `${name} is not JSON.`);
  }
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;
  const field = parsed.error.issues[0]?.path.join(".") || "its content";
  throw new BundleRefusal("malformed", `In ${name}, ${field} is missing or invalid.`);
}
