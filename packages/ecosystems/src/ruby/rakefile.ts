// Reads a Rakefile by its indentation. It is code, so whatever is not one of a few usual forms makes the reading less sure.
import { indentOf } from "../output/lines.ts";

export interface RakeTask {
  needs: string[];
  /** Shell commands that do the task's own work. Absent if only Rake can do that. */
  commands?: string[];
}

export interface Rakefile {
  tasks: Map<string, RakeTask>;
  /** It runs code that may define further tasks, add to those that were read, or set them up. */
  doesMore: boolean;
}

interface Statement {
  head: string;
  body: string[];
}

const goesOn = /^(?:end|rescue|else|elsif|ensure)\b|^[\]})]/;

function statementsIn(lines: readonly string[]): Statement[] {
  const statements: Statement[] = [];
  const indent = indentOf(lines[0] ?? "");
  for (const line of lines) {
    if (indentOf(line) > indent) statements.at(-1)?.body.push(line);
    else if (!goesOn.test(line.trim())) statements.push({ head: line.trim(), body: [] });
  }
  return statements;
}

const name = /:?["']?([\w:-]*\w)["']?/.source;
const taskHead = new RegExp(`^(?:multi)?task[ (] ?${name}(?::(?= )| ?=>)?(.*)`);
const madeTask = new RegExp(
  `^(?:\\w+ = )?([\\w:]+)Task\\.(?:new|create)\\b(?:[ (](?!do\\b)${name}(?::(?= )| ?=>)?)?(.*)`,
);
const namespaceHead = new RegExp(`^namespace[ (]${name}`);
const blockStart = /(?:^| |\))(?:do\b|\{)(?: ?\|[\w, ]*\|)?/;

/** The libraries that make a task: its usual name, and the program that does the same when the task has no options. */
const makers: Record<string, { task: string; program?: string }> = {
  "Rake::Test": { task: "test" },
  "Minitest::Test": { task: "test" },
  "RSpec::Core::Rake": { task: "spec", program: "rspec" },
  "RuboCop::Rake": { task: "rubocop", program: "rubocop" },
};

/** The libraries that define tasks as they are loaded, or none. */
const libraries: Record<string, string[]> = {
  "bundler/gem_tasks": ["build", "build:checksum", "install", "install:local", "release", "clean", "clobber"],
  "rake/clean": ["clean", "clobber"],
};
const definesNoTask =
  /^(?:bundler(?:\/setup)?|rubygems|rake(?:\/testtask)?|minitest\/test_task|fileutils|rspec\/core(?:\/rake_task)?|rubocop\/rake_task)$/;

/** What a task needs first, if the text is a plain list of names. */
function needsIn(text: string): string[] | undefined {
  const list = text.replace(/^ *%[iw]/, "").replace(/ #.*/, "");
  const isPlain = text.trim().startsWith("%") || !/(?<![\w:"'-])[A-Za-z]|=>|#\{/.test(list);
  return isPlain && !/[,[] *$/.test(list) ? (list.match(/\w(?:[\w:-]*\w)?/g) ?? []) : undefined;
}

/** A statement's head up to its block, and the lines in that block. */
function splitAtBlock(rest: string, body: readonly string[]) {
  const start = blockStart.exec(rest);
  const inline = start ? rest.slice(start.index + start[0].length).replace(/(?:\}|\bend)$/, "") : "";
  const block = [inline, ...body].map((line) => line.trim()).filter(Boolean);
  return { needs: needsIn(rest.slice(0, start?.index)), block };
}

function shellCommands(block: readonly string[]): string[] | undefined {
  const commands = block.flatMap((line) => /^sh[ (](["'])([^"'#\\]+)\1\)?$/.exec(line)?.[2] ?? []);
  return commands.length === block.length ? commands : undefined;
}

/** `launch` gives the command that starts one of the bundle's programs. */
export function readRakefile(text: string, launch: (program: string) => string): Rakefile {
  const file: Rakefile = { tasks: new Map(), doesMore: false };

  /** Rake adds to a task that is defined again. */
  function define(name: string, needs: string[] | undefined, commands?: string[]) {
    const earlier = file.tasks.get(name) ?? { needs: [], commands: [] };
    const all = needs && commands && earlier.commands && [...earlier.commands, ...commands];
    file.tasks.set(name, { needs: [...earlier.needs, ...(needs ?? [])], commands: all });
  }

  function read({ head, body }: Statement, prefix: string, isCertain: boolean): void {
    const [, task, afterTask = ""] = taskHead.exec(head) ?? [];
    const [, library = "", made, afterMade = ""] = madeTask.exec(head) ?? [];
    const required = /^require[ (]["']([\w/]+)["']\)?$/.exec(head)?.[1] ?? "";
    const namespace = namespaceHead.exec(head)?.[1];
    const maker = Object.hasOwn(makers, library) ? makers[library] : undefined;
    if (task !== undefined && /^\w+[ (] ?(?:[:"']|[\w-]+:)/.test(head)) {
      const { needs, block } = splitAtBlock(afterTask, body);
      // In a namespace, a name may be that of a task in it or of one outside.
      const isClear = isCertain && (prefix === "" || needs?.length === 0);
      define(prefix + task, needs, isClear ? shellCommands(block) : undefined);
    } else if (maker) {
      const { needs, block } = splitAtBlock(afterMade, body);
      const program = isCertain && block.length === 0 ? maker.program : undefined;
      const own = prefix + (made ?? maker.task);
      define(own, needs, program === undefined ? undefined : [launch(program)]);
      if (block.some((line) => /\.name\b/.test(line)) || /\.(?:new|create)[ (](?!do\b)[a-z]\w*\b(?!:)/.test(head))
        file.doesMore = true;
    } else if (Object.hasOwn(libraries, required)) {
      for (const each of libraries[required] ?? []) define(each, []);
    } else if (!definesNoTask.test(required) && !/^desc\b|^Bundler\.setup$/.test(head)) {
      const isTransparent = namespace !== undefined || head === "begin";
      file.doesMore ||= !isTransparent;
      const inner = namespace === undefined ? prefix : `${prefix}${namespace}:`;
      for (const each of statementsIn(body)) read(each, inner, isCertain && isTransparent);
    }
  }

  const lines = text.split("\n").filter((line) => !/^\s*(?:#|$)/.test(line) && indentOf(line) < 80);
  for (const statement of statementsIn(lines.map((line) => line.slice(0, 400)))) read(statement, "", true);
  return file;
}
