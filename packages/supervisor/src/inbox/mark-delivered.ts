import { writeFileSync } from "node:fs";
import type { Decision } from "../event.ts";

/** Call this once the answer is out. Until then, a later hook would tell the same late results again. */
export function markDelivered({ deliveryMarks = [] }: Decision): void {
  for (const path of deliveryMarks) writeFileSync(path, "");
}
