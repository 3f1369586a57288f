import type { JsonSchema } from "../reply/json-schema.ts";

/** Some transports cannot enforce a schema, and some servers that enforce one do not show it to the model. */
export const formatPrompt = (task: string, schema: JsonSchema): string =>
  `${task}

Your final answer is one JSON object that fits this JSON Schema, with no text around it:
${JSON.stringify(schema)}`;
