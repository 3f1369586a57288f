import { randomBytes } from "node:crypto";
import type { Case } from "@crossexamine/core";

export const newCase = (fields: Omit<Case, "id" | "createdAt">): Case => ({
  id: randomBytes(6).toString("hex"),
  createdAt: new Date().toISOString(),
  ...fields,
});
