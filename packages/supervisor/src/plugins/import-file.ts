import { pathToFileURL } from "node:url";

/** This has a file of its own because the hook runs from cached code, in which `import()` does not work. */
export const importFile = (path: string): Promise<{ default: unknown }> => import(pathToFileURL(path).href);
