/** For normalised paths with forward slashes: both absolute, or both relative to a root, which is ".". */
export const isWithin = (path: string, folder: string): boolean =>
  folder === "." || path === folder || path.startsWith(folder.endsWith("/") ? folder : `${folder}/`);
