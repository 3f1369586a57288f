import { nameOf } from "./paths.ts";

export const stemOf = (name: string): string => name.replace(/(?<=.)\.[^.]+$/, "");

function add(groups: Map<string, string[]>, key: string, path: string): void {
  const group = groups.get(key);
  if (group) group.push(path);
  else groups.set(key, [path]);
}

/** Files and their folders, found by name without a pass over the whole list. */
export class FileIndex {
  readonly files: ReadonlySet<string>;
  readonly folders = new Set(["."]);
  private readonly byStem = new Map<string, string[]>();

  constructor(paths: Iterable<string>) {
    this.files = new Set(paths);
    for (const file of this.files) {
      this.enter(file);
      for (let end = file.lastIndexOf("/"); end > 0; end = file.lastIndexOf("/", end - 1)) {
        const folder = file.slice(0, end);
        if (this.folders.has(folder)) break;
        this.folders.add(folder);
        this.enter(folder);
      }
    }
  }

  private enter(path: string): void {
    add(this.byStem, stemOf(nameOf(path)).toLowerCase(), path);
  }

  has(path: string): boolean {
    return this.files.has(path) || this.folders.has(path);
  }

  /** The entries that end in these whole segments, whatever their letter case. */
  endingInAnyCase(tail: string): string[] {
    const wanted = `/${tail.toLowerCase()}`;
    const candidates = this.byStem.get(stemOf(nameOf(wanted))) ?? [];
    return candidates.filter((path) => `/${path.toLowerCase()}`.endsWith(wanted));
  }

  endingIn(tail: string): string[] {
    return this.endingInAnyCase(tail).filter((path) => path.endsWith(tail));
  }

  /** The entries whose name without its extension is this one, whatever its letter case. */
  withStemInAnyCase(stem: string): string[] {
    return this.byStem.get(stem.toLowerCase()) ?? [];
  }

  /** The files that end in these segments and one more extension. */
  endingInStem(tail: string): string[] {
    const candidates = this.withStemInAnyCase(nameOf(tail));
    return candidates.filter((path) => this.files.has(path) && `/${stemOf(path)}`.endsWith(`/${tail}`));
  }
}
