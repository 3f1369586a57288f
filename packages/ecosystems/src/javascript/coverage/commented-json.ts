import { parse } from "jsonc-parser";
import type * as z from "zod/mini";
import type { ProjectFiles } from "../../contract/project.ts";

/** A file of JSON that may hold comments. One that is absent or of another shape is undefined. */
export async function readCommentedJson<T>(project: ProjectFiles, path: string, shape: z.ZodMiniType<T>) {
  return shape.safeParse(parse((await project.read(path)) ?? "")).data;
}
