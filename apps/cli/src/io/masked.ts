import { maskSecrets, secretValues } from "@crossexamine/core";

export const masked = (text: string): string => maskSecrets(text, secretValues(process.env));
