import type { CodeBlock, Document, Passage } from "../markdown/document.ts";
import { commandsInBlock, commandsInSpans } from "./commands.ts";
import { defaultsIn } from "./defaults.ts";
import { dependenciesIn, packagesInBlock } from "./dependencies.ts";
import { scopesIn } from "./front-matter.ts";
import { labelsIn } from "./labels.ts";
import { managersIn } from "./managers.ts";
import type { Mention } from "./mention.ts";
import { modulePathsIn, modulePathsInBlock } from "./module-paths.ts";
import { modulesIn } from "./modules.ts";
import { pathsIn } from "./paths.ts";
import { routesIn, routesInBlock } from "./routes.ts";
import { pathsInSample } from "./sample-paths.ts";
import { symbolsIn, symbolsInBlock } from "./symbols.ts";
import { treeIn } from "./trees.ts";
import { versionsIn } from "./versions.ts";

const readers = [
  pathsIn,
  modulePathsIn,
  managersIn,
  commandsInSpans,
  dependenciesIn,
  symbolsIn,
  versionsIn,
  modulesIn,
  routesIn,
  defaultsIn,
];

function mentionsInPassage(passage: Passage): Mention[] {
  const { role, line, text, hints } = passage;
  const found = readers.flatMap((read): Mention[] => read(passage));
  const isAdvice = (role === "item" || role === "paragraph") && /\S\s+\S+\s+\S|\P{ASCII}{6}/u.test(text);
  return isAdvice ? [...found, { kind: "advisory", subject: text, line, hints }] : found;
}

/** A path that a command takes is judged as its argument. */
function commandsAndPathsIn(block: CodeBlock): Mention[] {
  const commands = commandsInBlock(block);
  const taken = new Set(commands.flatMap((each) => (each.kind === "path_exists" ? each.path : [])));
  return [...commands, ...pathsInSample(block).filter(({ path }) => !taken.has(path))];
}

const mentionsInCode = (block: CodeBlock): Mention[] => [
  ...(treeIn(block) ?? commandsAndPathsIn(block)),
  ...modulePathsInBlock(block),
  ...symbolsInBlock(block),
  ...routesInBlock(block),
  ...packagesInBlock(block),
];

/** Everything that a document may assert. Validators drop what turns out to be no claim. */
export function extract(document: Document): Mention[] {
  const mentions = document.blocks.flatMap((block) =>
    block.type === "passage" ? mentionsInPassage(block) : mentionsInCode(block),
  );
  return [...scopesIn(document.lines), ...mentions, ...labelsIn(document)];
}
