import { type Case, stamp } from "@crossexamine/core";

export const newCase = (fields: Omit<Case, "id" | "createdAt">): Case => ({
  ...stamp(),
  ...fields,
});
