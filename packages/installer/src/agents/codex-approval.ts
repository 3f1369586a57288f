import { createHash } from "node:crypto";
import { InputError, messageOf } from "@crossexamine/core";
import type { Node } from "jsonc-parser";
import { parse } from "smol-toml";
import { readText, realLocation } from "../files.ts";
import { member, parseSettings } from "../json/parse.ts";
import type { Problem } from "../model.ts";
import { ourHandlers } from "./shared-file.ts";

const approve = "Start `codex` and approve Crossexamine's hooks when it asks, or under /hooks.";

/** Each event's name in Codex's record of approvals. */
const recordedNames = { UserPromptSubmit: "user_prompt_submit", PostToolUse: "post_tool_use", Stop: "stop" };

const child = (table: unknown, key: string): unknown =>
  typeof table === "object" && table !== null ? Reflect.get(table, key) : undefined;

export function readToml(path: string, ...keys: string[]): unknown {
  const text = readText(path) ?? "";
  try {
    return keys.reduce(child, parse(text));
  } catch (cause) {
    throw new InputError(`${path}: ${messageOf(cause).split("\n")[0]}`, "Correct the file.", { cause });
  }
}

/** An approval holds for one definition: Codex hashes it as JSON with its defaults filled in and its keys sorted. */
function definitionHash(recordedName: string, handler: Node): string {
  const field = (name: string): unknown => member(handler, name)?.value;
  const definition = {
    async: field("async") ?? false,
    command: field("command"),
    statusMessage: field("statusMessage"),
    timeout: field("timeout") ?? 600,
    type: "command",
  };
  const identity = JSON.stringify({ event_name: recordedName, hooks: [definition] });
  return `sha256:${createHash("sha256").update(identity).digest("hex")}`;
}

export function approvalProblems(hooksFile: string, configFile: string): Problem[] {
  const root = parseSettings(hooksFile, readText(hooksFile) ?? "");
  const records = readToml(configFile, "hooks", "state");
  const states = Object.entries(recordedNames).flatMap(([event, recordedName]) =>
    ourHandlers(root, event).map(({ handler, groupIndex, handlerIndex }) => {
      const recordFor = (file: string) => child(records, `${file}:${recordedName}:${groupIndex}:${handlerIndex}`);
      const record = recordFor(hooksFile) ?? recordFor(realLocation(hooksFile));
      const approved = child(record, "trusted_hash") === definitionHash(recordedName, handler);
      return { approved, enabled: child(record, "enabled") !== false };
    }),
  );

  if (states.some(({ enabled }) => !enabled)) {
    const remedy = "Turn it on under /hooks in Codex.";
    return [{ code: "disabled", message: `The hook is turned off in ${configFile}.`, remedy }];
  }
  if (states.every(({ approved }) => approved)) return [];
  return [
    { code: "unapproved", message: `Codex skips the hook in ${hooksFile}: it is not approved.`, remedy: approve },
  ];
}
