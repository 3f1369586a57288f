/** What is known of GitHub's contexts, by lower-case path such as `matrix.os`. An empty value is known to be unset. */
export type Known = (path: string) => Value;

/** Undefined is a value that only GitHub knows. */
type Value = string | number | boolean | undefined;

const token = /('(?:[^']|''){0,1000}'|[\w.*-]+|[=!<>]=|&&|\|\||\S)/g;

const text = (value: Value) => String(value).toLowerCase();
const both = (test: (a: string, b: string) => boolean) => (args: Value[]) =>
  args.includes(undefined) ? undefined : test(text(args[0]), text(args[1]));

const functions: Record<string, (args: Value[]) => Value> = {
  always: () => true,
  success: () => true,
  failure: () => false,
  cancelled: () => false,
  contains: both((a, b) => a.includes(b)),
  startswith: both((a, b) => a.startsWith(b)),
  endswith: both((a, b) => a.endsWith(b)),
};

/** The value of an expression of GitHub Actions, as far as it follows from what is known. */
export function evaluate(expression: string, known: Known): Value {
  const tokens = [...expression.matchAll(token)].map(([, each = ""]) => each);
  if (tokens.length > 500) return undefined;
  const take = (wanted: string) => tokens[0] === wanted && tokens.shift() !== undefined;

  function operand(): Value {
    if (take("!")) {
      const value = operand();
      return value === undefined ? undefined : !value;
    }
    if (take("(")) {
      const value = either();
      take(")");
      return value;
    }
    const word = tokens.shift() ?? "";
    if (word.startsWith("'")) return word.slice(1, -1).replaceAll("''", "'");
    if (/^-?\d/.test(word)) return Number(word);
    if (word === "true" || word === "false" || word === "null") return word === "null" ? "" : word === "true";
    if (!take("(")) return known(word.toLowerCase());
    const args: Value[] = [];
    while (tokens.length > 0 && !take(")")) if (!take(",")) args.push(either());
    return Object.hasOwn(functions, word.toLowerCase()) ? functions[word.toLowerCase()]?.(args) : undefined;
  }

  function comparison(): Value {
    const left = operand();
    if (!/^(?:[=!<>]=|[<>])$/.test(tokens[0] ?? "")) return left;
    const [operator, right] = [tokens.shift(), operand()];
    if (left === undefined || right === undefined || (operator !== "==" && operator !== "!=")) return undefined;
    return (text(left) === text(right) || (!left && !right)) === (operator === "==");
  }

  function all(): Value {
    let value = comparison();
    while (take("&&")) {
      const next = comparison();
      if (value === undefined) value = next === undefined || next ? undefined : false;
      else if (value) value = next;
    }
    return value;
  }

  function either(): Value {
    let value = all();
    while (take("||")) {
      const next = all();
      if (value !== undefined && !value) value = next;
    }
    return value;
  }

  const value = either();
  return tokens.length === 0 ? value : undefined;
}

const embedded = /\$\{\{((?:(?!\}\}|\$\{\{)[\s\S])*)\}\}/g;

/** The text with each expression whose value is known spelt out. */
export const filledIn = (template: string, known: Known): string =>
  template.replace(embedded, (whole, expression) => String(evaluate(expression, known) ?? whole));

/** The first expression that is left in a text. */
export const expressionIn = (text: string): string | undefined => text.match(embedded)?.[0];

/** The truth of an `if`, which may leave out its braces. */
export function truthOf(condition: string, known: Known): boolean | undefined {
  const value = evaluate(condition.trim().replace(/^\$\{\{|\}\}$/g, ""), known);
  return value === undefined ? undefined : Boolean(value);
}
