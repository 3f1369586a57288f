import { posix } from "node:path";
import { isWithin } from "@crossexamine/core";

/** Paths are relative to the root, with forward slashes and no trailing one. The root is ".". */
export const joinPath = (...parts: string[]): string => posix.join(".", ...parts).replace(/(?<=.)\/$/, "");

export const folderOf = (path: string): string => posix.dirname(path);

export const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export const extensionOf = (path: string): string => posix.extname(path).slice(1).toLowerCase();

export const isOutside = (path: string): boolean => !isWithin(path, ".");

export const depthOf = (folder: string): number => (folder === "." ? 0 : folder.split("/").length);
