import type { Context, Reader } from "./context.ts";
import { type Part, type Place, partOf, refusal } from "./part.ts";
import { partsOfBlock } from "./read-block.ts";
import { partsOfCommand } from "./read-command.ts";
import { whyNotTool } from "./refusals.ts";
import { asksForCi, asserts, placeholder } from "./script-signs.ts";
import { type Piece, piecesOf, unsetVariable } from "./statements.ts";

const mostCommands = 2000;

export const readerOf = (context: Context): Reader => ({
  ...context,
  within: [],
  allowance: { commands: 0 },
  partsOf: partsOfScript,
});

async function partsOfPiece(reader: Reader, piece: Piece): Promise<Part[]> {
  const [step] = piece.steps;
  const { cwd, env, script } = piece;
  const isCommand = step && piece.isSimple && !asserts.test(script.replace(/^(?!git ).*--exit-code.*/, ""));
  const parts = isCommand
    ? await partsOfCommand(reader, step, { cwd, env }, script)
    : await partsOfBlock(reader, piece);
  return parts.map((part) => {
    const isOwnText = part.run.script === script && !part.run.argv;
    const unset = isOwnText ? unsetVariable(piece) : undefined;
    const unresolved = piece.isLost ? "its folder" : (placeholder.exec(script)?.[0] ?? (unset && `$${unset}`));
    return { ...part, unresolved: part.unresolved ?? unresolved };
  });
}

/** What a script does, part by part, with the tasks that it calls followed. */
async function partsOfScript(outer: Reader, script: string, place: Place): Promise<Part[]> {
  const reader = outer.within.length === 0 ? { ...outer, allowance: { commands: mostCommands } } : outer;
  const isShell = !script.startsWith("#!") || /^#!.*\b(?:ba|z|da)?sh\b/.test(script);
  const pieces = isShell ? piecesOf(script, place) : undefined;
  if (!pieces) {
    const run = { ...place, script };
    const why = whyNotTool([script]);
    return [why ? refusal(run, why) : partOf("unknown", run, { unresolved: "a language other than the shell's" })];
  }
  const parts: Part[] = [];
  for (const piece of pieces) parts.push(...(await partsOfPiece(reader, piece)));
  return asksForCi(script) ? parts.map((part) => ({ ...part, asksForCi: true })) : parts;
}
