import { posix } from "node:path";
import type { Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { isKnownProgram } from "../../commands/in-prose.ts";

import type { Job } from "../part.ts";

const beforeHandingIn =
  /\b(?:before|prior to) (?:[\w/]+ ){0,4}?(?:commit|push|PRs?\b|pull request|merge request|submit|merging|finish|complet|done\b)|\bpre-?(?:commit|push|PR) check|\bafter (?:\w+ ){0,2}(?:changes?|edits?)\b/i;
const forbids = /\b(?:never|not|don['’]t|no need|avoid|optional|instead of|if|when|only|unless)\b/i;
const insists = /\b(?:never|not|don['’]t) (?:forget|skip|commit|push)\b/i;
const asks = (sentence: string) => !forbids.test(sentence.replace(insists, ""));

/** Text with its code between marks that no prose has. */
function textOf(node: Nodes): string {
  if (node.type === "inlineCode") return `\0${node.value}\0`;
  if (node.type === "text") return node.value.replaceAll("\n", " ");
  return "children" in node ? node.children.map(textOf).join("") : " ";
}

function sentencesOf(node: Nodes): { prose: string; code: string[] }[] {
  const sentences = [{ prose: "", code: [] as string[] }];
  for (const [index, piece] of textOf(node).split("\0").entries()) {
    const [first = "", ...more] = index % 2 === 1 ? [" "] : piece.split(/(?<=[.!?;]) /);
    const current = sentences.at(-1);
    if (current) current.prose += first;
    if (index % 2 === 1) current?.code.push(piece);
    sentences.push(...more.map((prose) => ({ prose, code: [] })));
  }
  return sentences;
}

/** The commands that blocks ask for. `isAsked` says that the heading or the sentence above has asked for them all. */
function commandsIn(blocks: readonly Nodes[], isAsked: boolean): string[] {
  const commands: string[] = [];
  let section: number | undefined;
  let lead: "asks" | "forbids" | undefined;
  for (const block of blocks) {
    const applies = lead !== "forbids" && (isAsked || section !== undefined || lead === "asks");
    lead = undefined;
    if (block.type === "heading") {
      if (section !== undefined && block.depth <= section) section = undefined;
      if (beforeHandingIn.test(textOf(block))) section ??= block.depth;
    } else if (block.type === "code") {
      const lines = block.value
        .replaceAll("\\\n", " ")
        .split("\n")
        .filter((line) => asks(line.split("#")[1] ?? ""));
      if (applies && /^(?:(?:ba|z)?sh|shell|console|)$/.test(block.lang ?? ""))
        commands.push(lines.map((line) => line.replace(/^\$ /, "")).join("\n"));
    } else if (block.type === "paragraph") {
      for (const { prose, code } of sentencesOf(block)) {
        const says = beforeHandingIn.test(prose);
        if (asks(prose) && (says || isAsked || section !== undefined)) commands.push(...code);
        lead = asks(prose) ? (says ? "asks" : undefined) : "forbids";
      }
    } else if ("children" in block) {
      commands.push(...commandsIn(block.children, applies));
    }
  }
  return commands;
}

/** The commands that the instruction files of packages ask for before a commit. */
export function instructionJobs(packages: readonly string[], files: readonly { path: string; text: string }[]): Job[] {
  return files
    .filter(({ text }) => beforeHandingIn.test(text))
    .flatMap(({ path, text }) => {
      // A file in an agent's own folder speaks of the folder that holds that.
      const folder = posix.dirname(path.replace(/(?:^|(?<=\/))\.[^/]+\/.*/, "file"));
      const isCommand = (script: string) =>
        script.includes("\n") || /^(?:\.\/|cd )/.test(script) || isKnownProgram(script.split(" ", 1)[0] ?? "");
      const scripts = commandsIn(fromMarkdown(text).children, false).filter(
        (script) => isCommand(script) && !/<[\w -]+>/.test(script),
      );
      const cwd = packages.find((each) => each === folder);
      if (cwd === undefined) return [];
      return scripts.map(
        (script): Job => ({ foundIn: "instructions", declaredIn: path, steps: [{ script, cwd, env: {} }] }),
      );
    });
}
