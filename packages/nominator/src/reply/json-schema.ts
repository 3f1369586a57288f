import * as z from "zod/mini";

export type JsonSchema = z.core.JSONSchema.JSONSchema;
type Subschema = JsonSchema | boolean;

function portable(schema: Subschema): JsonSchema {
  if (typeof schema === "boolean") return {};
  const { $schema: _dialect, default: _default, oneOf, anyOf = oneOf, items, properties, $defs, ...rest } = schema;
  const result: JsonSchema = rest;
  if (rest.propertyNames) throw new TypeError("Vendors accept no schema with free keys: use a list of pairs");
  // Zod gives every integer these bounds, which would only enlarge a local server's grammar.
  if (rest.minimum === Number.MIN_SAFE_INTEGER) delete result.minimum;
  if (rest.maximum === Number.MAX_SAFE_INTEGER) delete result.maximum;
  if (anyOf) result.anyOf = anyOf.map(portable);
  if (items) result.items = Array.isArray(items) ? items.map(portable) : portable(items);
  if ($defs) result.$defs = mapValues($defs, portable);
  if (!properties) return result;
  const nullIfOptional = (property: Subschema, name: string): JsonSchema =>
    rest.required?.includes(name) ? portable(property) : { anyOf: [portable(property), { type: "null" }] };
  return { ...result, properties: mapValues(properties, nullIfOptional), additionalProperties: false };
}

function mapValues(schemas: Record<string, Subschema>, change: (schema: Subschema, name: string) => JsonSchema) {
  return Object.fromEntries(Object.entries(schemas).map(([name, schema]) => [name, change(schema, name)]));
}

/**
 * The schema in the form that vendors accept: objects are closed, and null may stand for an absent key.
 * Undefined for a string, which is asked for as prose.
 */
export function wireSchema(schema: z.core.$ZodType): JsonSchema | undefined {
  const plain = z.toJSONSchema(schema, { io: "input" });
  if (plain.type === "string") return undefined;
  if (plain.type !== "object") throw new TypeError("A nomination's schema must be an object or a string");
  return portable(plain);
}

/** OpenAI's strict mode knows no optional keys. */
export function withAllKeysRequired(schema: JsonSchema): JsonSchema {
  const requireAll = (_key: string, node: JsonSchema | null) =>
    node?.type === "object" && node.properties ? { ...node, required: Object.keys(node.properties) } : node;
  return JSON.parse(JSON.stringify(schema, requireAll));
}
