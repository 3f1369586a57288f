import { type Fields, fields, parseJson } from "../../json.ts";
import { type ShellResult, scriptedResult, withoutCutNotice } from "./output.ts";

// In code mode the model calls its tools from JavaScript. The script is never run here: only literal arguments are read.

export type ScriptCall =
  | { tool: "exec_command" | "write_stdin"; args: Record<string, string> }
  | { tool: "apply_patch"; patch: string }
  | { tool: "update_plan"; plan: Record<string, string>[] | undefined };

const COMMENT = /\/\/[^\n]*|\/\*[\s\S]*?(?:\*\/|$)/.source;
const STRING = ['"', "'", "`"].map((quote) => `${quote}[^${quote}\\\\]*(?:\\\\[^][^${quote}\\\\]*)*${quote}`).join("|");
const TOKEN = new RegExp(`${COMMENT}|${STRING}|[\\w$.]+|\\S`, "g");
const ESCAPE = /\\(?:u\{([\da-f]{1,5})\}|u([\da-f]{4})|x([\da-f]{2})|([\s\S]))/gi;
const ESCAPED: Record<string, string> = { n: "\n", t: "\t", r: "\r", "\n": "" };

function literal(token = ""): string | undefined {
  if (/^\d+$/.test(token)) return token;
  const interpolates = token.startsWith("`") && /(?<!\\)\$\{/.test(token);
  if (!/^["'`]./s.test(token) || interpolates) return undefined;
  return token.slice(1, -1).replace(ESCAPE, (_, point?: string, unit?: string, byte?: string, character = "") => {
    const hex = point ?? unit ?? byte;
    return hex ? String.fromCodePoint(Number.parseInt(hex, 16)) : (ESCAPED[character] ?? character);
  });
}

/** The value at `index`, if it is a literal or a constant that holds one, and no part of a longer expression. */
function valueAt(tokens: string[], index: number): string | undefined {
  if (!/^[,)}]$/.test(tokens[index + 1] ?? "")) return undefined;
  const direct = literal(tokens[index]);
  if (direct !== undefined) return direct;
  const declared = tokens.findLastIndex(
    (token, at) => at < index && token === "const" && tokens[at + 1] === tokens[index],
  );
  const isWhole = declared !== -1 && tokens[declared + 2] === "=" && /^[;\w]/.test(tokens[declared + 4] ?? "");
  return isWhole ? literal(tokens[declared + 3]) : undefined;
}

/** The literal properties of the object that opens at `start`. */
function propertiesAt(tokens: string[], start: number): Record<string, string> {
  const properties: [string, string][] = [];
  let depth = 0;
  for (let index = start; index < tokens.length; index++) {
    const token = tokens[index] ?? "";
    if (/^[{[(]$/.test(token)) depth++;
    if (/^[}\])]$/.test(token)) depth--;
    if (depth <= 0) break;
    if (depth > 1 || !/^[{,]$/.test(tokens[index - 1] ?? "")) continue;
    const value = valueAt(tokens, tokens[index + 1] === ":" ? index + 2 : index);
    if (value !== undefined) properties.push([literal(token) ?? token, value]);
  }
  return Object.fromEntries(properties);
}

/** The objects with a `step`, up to the end of the call whose arguments open at `start`. */
function stepsAt(tokens: string[], start: number): Record<string, string>[] | undefined {
  const within = tokens.slice(start, tokens.indexOf(")", start));
  const objects = within.flatMap((token, at) => (token === "{" ? [propertiesAt(tokens, start + at)] : []));
  const steps = objects.filter(({ step }) => step);
  return steps.length > 0 ? steps : undefined;
}

export function scriptCalls(script: string): ScriptCall[] {
  const tokens = (script.match(TOKEN) ?? []).filter((token) => !token.startsWith("//") && !token.startsWith("/*"));
  const calls: ScriptCall[] = [];
  for (const [index, token] of tokens.entries()) {
    if (tokens[index + 1] !== "(") continue;
    if (token === "tools.exec_command") calls.push({ tool: "exec_command", args: propertiesAt(tokens, index + 2) });
    else if (token === "tools.write_stdin") calls.push({ tool: "write_stdin", args: propertiesAt(tokens, index + 2) });
    else if (token === "tools.apply_patch")
      calls.push({ tool: "apply_patch", patch: valueAt(tokens, index + 2) ?? "" });
    else if (token === "tools.update_plan") calls.push({ tool: "update_plan", plan: stepsAt(tokens, index + 2) });
  }
  return calls;
}

export interface ScriptOutput {
  state: "completed" | "failed" | "running" | "stopped";
  /** The id under which a running script can be waited for. */
  cell?: string;
  printed: string[];
}

const SCRIPT_HEADER = /^Script (completed|failed|terminated|running with cell ID (\w+))\nWall time[^\n]*\nOutput:\n?/;

export function parseScriptOutput([first = "", ...rest]: string[]): ScriptOutput {
  const [header = "", word, cell] = SCRIPT_HEADER.exec(first) ?? [];
  const printed = [first.slice(header.length), ...rest].filter(Boolean);
  if (cell) return { state: "running", cell, printed };
  return { state: word === "completed" || word === "failed" ? word : "stopped", printed };
}

/** A script that prints only `result.output` shows no exit code, however much that output looks like a result. */
export function printedResults(script: string, printed: string[]): ShellResult[] {
  const printsResults = !/\boutput\b/.test(script.replace(new RegExp(STRING, "g"), ""));
  const copiesExitCode = /\bexit_code"?\s*:\s*\w+\.exit_code\b/.test(script);
  return printed.map((text) => {
    const value: Fields = printsResults || copiesExitCode ? fields(parseJson(withoutCutNotice(text))) : {};
    return scriptedResult(value) ?? { output: text };
  });
}
