/** A snapshot's files. Paths are relative to the root, with forward slashes. */
export interface ProjectFiles {
  paths: ReadonlySet<string>;
  read(path: string): Promise<string | undefined>;
}
