import type { Case } from "@crossexamine/core";
import { stamp } from "@crossexamine/core/internal";

export const newCase = (fields: Omit<Case, "id" | "createdAt">): Case => ({
  ...stamp(),
  ...fields,
});
