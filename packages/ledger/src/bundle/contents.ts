import type { Case, Evidence, RunEvidence, TrialEvidence } from "@crossexamine/core";
import type { TreeFile } from "./tree.ts";

// What follows from a Case is part of the format: released bundles are checked against these functions.

export const casePath = "case.json";

export const stateFolder = (name: string): string => `states/${name}/`;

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

/** The trees that a Case's runs were made on, each once. */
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
