import type { Case, FlipEvidence } from "@crossexamine/core";
import { stateFolder, statesOf } from "./contents.ts";
import type { Manifest } from "./manifest.ts";
import { escapingLinks } from "./paths.ts";
import { BundleRefusal } from "./refusal.ts";
import { algorithmOf, entryOf, graft, type TreeEntry, type TreeFile, treeId } from "./tree.ts";

function filesOf(name: string, files: readonly TreeFile[]): TreeFile[] {
  const folder = stateFolder(name);
  const own = files
    .filter(({ path }) => path.startsWith(folder))
    .map((file) => ({ ...file, path: file.path.slice(folder.length) }));
  const [link] = escapingLinks(own);
  if (link !== undefined) throw new BundleRefusal("unsafe_path", `The link ${folder}${link} escapes its state.`);
  return own;
}

/** Each buggy trial must have run on the buggy state with the fixed state's tests. */
function checkTrials({ evidence }: Case, entries: ReadonlyMap<string, TreeEntry[]>): void {
  const asRun = ({ check: { buggy, fixed = buggy }, carried }: FlipEvidence) =>
    treeId(graft(entries.get(buggy.tree) ?? [], entries.get(fixed.tree) ?? [], carried), algorithmOf(buggy.tree));
  let expected: string | undefined;
  for (const piece of evidence) {
    if (piece.type === "flip") expected = asRun(piece);
    if (expected && piece.type === "trial" && piece.side === "buggy" && piece.tree !== expected) {
      throw new BundleRefusal("inconsistent", "A run on the buggy side was made on other files than the bundle's.");
    }
  }
}

/** The files of each state, once they are shown to be the trees that the Case names. */
export function readStates(files: readonly TreeFile[], manifest: Manifest, bundled: Case): Map<string, TreeFile[]> {
  const labelOf = (states: { name: string; tree: string }[]) =>
    states.map(({ name, tree }) => `${name} ${tree}`).join();
  if (labelOf(manifest.states) !== labelOf(statesOf(bundled))) {
    throw new BundleRefusal("inconsistent", "The manifest names other states than the Case.");
  }
  const trees = new Map<string, TreeFile[]>();
  const entries = new Map<string, TreeEntry[]>();
  for (const { name, tree, omitted } of manifest.states) {
    const own = filesOf(name, files);
    const all = [...own.map((file) => entryOf(file, algorithmOf(tree))), ...omitted];
    if (treeId(all, algorithmOf(tree)) !== tree) {
      throw new BundleRefusal("inconsistent", `The ${name} state is not the tree ${tree} that the Case names.`);
    }
    trees.set(tree, own);
    entries.set(tree, all);
  }
  checkTrials(bundled, entries);
  return trees;
}
