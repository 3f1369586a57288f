import type { ProjectFiles } from "../../src/contract/project.ts";

/** A project held in memory. An object is written as JSON. */
export function project(files: Record<string, string | object>): ProjectFiles {
  return {
    paths: new Set(Object.keys(files)),
    read: async (path) => (typeof files[path] === "object" ? JSON.stringify(files[path]) : files[path]),
  };
}
