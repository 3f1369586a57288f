import type { Case, Evidence, RunEvidence, TrialEvidence } from "@crossexamine/core";
import type { TreeFile } from "./tree.ts";

// These functions define the bundle format. Released bundles are checked against them, so their results must not
// change.

export const casePath = "case.json";

export const stateFolder = (name: string): string => `states/${name}/`;

/** A state of the repository: its name in the bundle, such as "buggy", and the id of its git tree. */
export interface State {
  name: string;
  tree: string;
  commit?: string;
}

export const isExecution = (piece: Evidence): piece is RunEvidence | TrialEvidence =>
  piece.type === "run" || piece.type === "trial";

function namedIn(piece: Evidence, hasFlip: boolean): State[] {
  if (piece.type === "flip") {
    const { buggy, fixed } = piece.check;
    return [{ name: "buggy", ...buggy }, ...(fixed ? [{ name: "fixed", ...fixed }] : [])];
  }
  if (piece.type === "run") return [{ name: piece.role === "control" ? "control" : "subject", tree: piece.tree }];
  return piece.type === "trial" && !hasFlip ? [{ name: "tested", tree: piece.tree }] : [];
}

/** The states of the repository on which a Case's checks ran, each once. A bundle holds the files of all of them. */
export function statesOf({ evidence }: Case): State[] {
  const hasFlip = evidence.some(({ type }) => type === "flip");
  const states: State[] = [];
  for (const state of evidence.flatMap((piece) => namedIn(piece, hasFlip))) {
    if (states.some(({ tree }) => tree === state.tree)) continue;
    const isTaken = states.some(({ name }) => name === state.name);
    states.push(isTaken ? { ...state, name: `${state.name}-${states.length + 1}` } : state);
  }
  return states;
}

export const textFile = (path: string, content: string | Uint8Array): TreeFile => ({
  path,
  mode: "100644",
  content: Buffer.from(content),
});

/** The tests and the logs, as files that a person can open. Each is numbered by its place in the evidence. */
export function extractsOf({ evidence }: Case): TreeFile[] {
  return evidence.flatMap((piece, index) => {
    const place = String(index).padStart(3, "0");
    if (piece.type === "run") return textFile(`logs/${place}-${piece.role}.log`, piece.output);
    if (piece.type === "trial") return textFile(`logs/${place}-${piece.side}-${piece.role}.log`, piece.output);
    if (piece.type !== "flip") return [];
    const { test, supportFiles = [] } = piece.check;
    const laid = new Map([...supportFiles, test].map(({ path, content }) => [path, content]));
    return [...laid].map(([path, content]) => textFile(`tests/${place}/${path}`, content));
  });
}
