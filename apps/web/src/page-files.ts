import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@crossexamine/core";
import { Hono } from "hono";
import { getMimeType } from "hono/utils/mime";

/** One route for each built file, so that no part of a request ever becomes a path. */
export function pageRoutes(folder: string): Hono {
  if (!existsSync(join(folder, "index.html"))) {
    throw new InputError("This copy of cx was built without its web page", "Run `pnpm build` in the repository.");
  }
  const routes = new Hono();
  for (const name of readdirSync(folder)) {
    const content = readFileSync(join(folder, name));
    const headers = { "content-type": getMimeType(name) ?? "application/octet-stream" };
    routes.get(name === "index.html" ? "/" : `/${name}`, (context) => context.body(content, 200, headers));
  }
  return routes;
}
