import { parse } from "yaml";
import * as z from "zod/mini";

const table = z.nullish(z.record(z.string(), z.unknown()));
const shape = z.object({ name: z.string(), environment: table, dependencies: table, dev_dependencies: table });

/** Undefined for a text that Dart would not take either. */
export function parsePubspec(text: string) {
  try {
    const { name, environment, dependencies, dev_dependencies } = shape.parse(parse(text, { logLevel: "error" }));
    return { name, environment: environment ?? {}, dependencies: { ...dependencies, ...dev_dependencies } };
  } catch {
    return undefined;
  }
}
