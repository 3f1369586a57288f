import { InputError } from "@crossexamine/core";
import * as z from "zod/mini";
import { excerpt, type KeyPath, type SettingsDocument } from "./document.ts";
import { nearest } from "./nearest.ts";

/** One of the two settings files. */
export interface FileKind<Value = unknown> {
  schema(): z.ZodMiniType<Value>;
  /** The other file, to which a misplaced key is directed. */
  other: { schema(): z.ZodMiniType; location: string; why: string };
}

function childOf(schema: z.core.$ZodType | undefined, key: string | number): z.core.$ZodType | undefined {
  if (schema instanceof z.ZodMiniRecord) return schema.def.valueType;
  const child: z.core.$ZodType | undefined = schema instanceof z.ZodMiniObject ? schema.shape[key] : undefined;
  return child instanceof z.ZodMiniOptional ? child.def.innerType : child;
}

function keysAt(root: z.core.$ZodType, path: KeyPath): string[] {
  const schema = path.reduce(childOf, root);
  return schema instanceof z.ZodMiniObject ? Object.keys(schema.shape).filter((key) => key !== "$schema") : [];
}

const nameOf = (path: KeyPath) => (path.length > 0 ? excerpt(path.join(".")) : "the file");

function unknownKey(document: SettingsDocument, kind: FileKind, parent: KeyPath, key: string): InputError {
  const path = [...parent, key];
  const place = document.placeOf(path);
  if (parent.length === 0 && keysAt(kind.other.schema(), []).includes(key)) {
    const { why, location } = kind.other;
    return new InputError(`${place}: ${nameOf(path)} does not belong in this file, ${why}`, `Move it to ${location}.`);
  }

  const schema = kind.schema();
  const known = keysAt(schema, parent);
  const section = known.find((name) => keysAt(schema, [...parent, name]).includes(key));
  const suggestion = nearest(key, known);
  let remedy = `The settings here are ${known.join(", ")}.`;
  if (suggestion) remedy = `Did you mean "${suggestion}"?`;
  if (section) remedy = `Put it inside "${section}".`;
  return new InputError(`${place}: unknown setting ${nameOf(path)}`, remedy);
}

function wrongValue(document: SettingsDocument, issue: z.core.$ZodIssue, path: KeyPath): InputError {
  const value = document.valueAt(path);
  let received = value === undefined ? "nothing" : excerpt(value);
  // People paste the key itself here, in any format.
  if (path.at(-1) === "apiKeyEnv") received = "something else";
  const suggestion =
    issue.code === "invalid_value" && typeof value === "string" ? nearest(value, issue.values.map(String)) : undefined;
  return new InputError(
    `${document.placeOf(path)}: for ${nameOf(path)}, expected ${issue.message}, received ${received}`,
    suggestion ? `Did you mean "${suggestion}"?` : `${value === undefined ? "Add" : "Correct or remove"} it.`,
  );
}

/** The error for a document that its schema refused. A misspelt key comes first, as it often causes the other faults. */
export function explain(document: SettingsDocument, kind: FileKind, issues: readonly z.core.$ZodIssue[]): Error {
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  if (!issue) return new Error("Settings were refused without a reason");
  const path = issue.path.filter((key) => typeof key !== "symbol");
  if (issue.code === "unrecognized_keys") return unknownKey(document, kind, path, issue.keys[0] ?? "");
  return wrongValue(document, issue, path);
}
