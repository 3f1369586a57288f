import { resourceCaps } from "./resource-caps.ts";
import type { Sandbox } from "./sandbox.ts";

/** A disposable copy and a clean environment, with no isolation. */
export const copySandbox: Sandbox = {
  isolation: "copy",
  layout: "relocate",
  wrap: (job) => ({ argv: [...resourceCaps(), ...job.argv], env: job.env }),
};
