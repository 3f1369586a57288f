/** A snapshot's files. Paths are relative to its root, with forward slashes. */
export interface FileSource {
  paths: ReadonlySet<string>;
  read(path: string): Promise<string | undefined>;
}

/** One state of a repository, in the two forms that seats can read. */
export interface RepositoryView {
  /** For API seats and Codex, which get our tools over it. */
  files: FileSource;
  /** For the CLIs that bring their own tools: a disposable copy, after `maskFolder`. Called only for them. */
  folder(): Promise<string>;
}
