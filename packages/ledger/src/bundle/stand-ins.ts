import { createHmac, type KeyObject } from "node:crypto";
import type { Case } from "@crossexamine/core";
import type { Omission } from "./manifest.ts";
import { algorithmOf, entryOf, graft, type TreeFile, treeId } from "./tree.ts";

/** A state's files, sorted into those that a bundle holds and the rest. */
export interface SortedState {
  name: string;
  tree: string;
  kept: TreeFile[];
  omitted: Omission[];
}

/** What could not be searched may be secret too. */
const isSecret = ({ reason }: Omission) => ["secret_file", "holds_secret", "too_large"].includes(reason);

/**
 * A git id lets anyone test a guess at a file's content, and so does the id of a tree whose other files are known. So a
 * secret file gets an id that only the signer can derive, and the Case names the trees that result.
 */
export function withStandIns(original: Case, states: SortedState[], key: KeyObject): [Case, SortedState[]] {
  if (!states.some(({ omitted }) => omitted.some(isSecret))) return [original, states];
  const secret = key.export({ type: "pkcs8", format: "der" });
  const standIn = (id: string) => createHmac("sha256", secret).update(id).digest("hex").slice(0, id.length);

  const hidden = states.map((state) => {
    const algorithm = algorithmOf(state.tree);
    const omitted = state.omitted.map((file) => (isSecret(file) ? { ...file, blob: standIn(file.blob) } : file));
    const kept = state.kept.map((file) => entryOf(file, algorithm));
    return { state, omitted, real: [...kept, ...state.omitted], shown: [...kept, ...omitted] };
  });
  const ids = new Map<string, string>();
  const rename = (real: Parameters<typeof treeId>[0], shown: typeof real, like: string) =>
    ids.set(treeId(real, algorithmOf(like)), treeId(shown, algorithmOf(like)));
  for (const { state, real, shown } of hidden) rename(real, shown, state.tree);
  // The buggy side of a flip runs with the fixed side's tests, which makes one more tree.
  for (const piece of original.evidence) {
    if (piece.type !== "flip") continue;
    const { buggy, fixed = buggy } = piece.check;
    const [base, donor] = [buggy, fixed].map(({ tree }) => hidden.find(({ state }) => state.tree === tree));
    if (!base || !donor) continue;
    rename(graft(base.real, donor.real, piece.carried), graft(base.shown, donor.shown, piece.carried), buggy.tree);
  }

  const text = JSON.stringify(original, (field, value) => {
    if (field === "tree" && typeof value === "string" && !ids.has(value)) ids.set(value, standIn(value));
    return value;
  });
  // A message may give only the start of an id.
  const renamed = text.replace(/\b[0-9a-f]{7,64}\b/g, (found) => {
    const [, shown = found] = [...ids].find(([real]) => real.startsWith(found)) ?? [];
    return shown.slice(0, found.length);
  });
  const shownStates = hidden.map(({ state, omitted }) => ({
    ...state,
    tree: ids.get(state.tree) ?? state.tree,
    omitted,
  }));
  return [JSON.parse(renamed), shownStates];
}
