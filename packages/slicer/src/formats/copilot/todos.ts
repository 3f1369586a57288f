import { type Fields, string } from "../../json.ts";
import type { TurnWriter } from "../../writer.ts";

const CHECKLIST_ITEM = /^ *[-*] \[([ xX])\] (.+)$/gm;
const SQL_TOKEN = /'[^']*(?:''[^']*)*'|\w+|\S/g;

const isWord = (token: string | undefined, word: string) => token?.toLowerCase() === word;
const literal = (token = "") => (token.startsWith("'") ? token.slice(1, -1).replaceAll("''", "'") : undefined);

/** Splits at each `mark` that no parentheses enclose. */
function split(tokens: string[], mark: string): string[][] {
  const parts: string[][] = [[]];
  let depth = 0;
  for (const token of tokens) {
    depth += Number(token === "(") - Number(token === ")");
    if (depth === 0 && isWord(token, mark)) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts;
}

const listIn = (tokens: string[]) => split(tokens.slice(tokens.indexOf("(") + 1, tokens.lastIndexOf(")")), ",");

/** The ids that `id = 'a'` or `id IN ('a', 'b')` names. No other condition is understood. */
function idsIn([column, operator, ...rest]: string[]): string[] {
  if (!isWord(column, "id")) return [];
  const values = isWord(operator, "in") ? listIn(rest) : operator === "=" ? [rest] : [];
  return values.flatMap((value) => (value.length === 1 && literal(value[0])) || []);
}

function applyStatement(tokens: string[], writer: TurnWriter): void {
  const table = tokens.findIndex((token) => isWord(token, "todos"));
  const opening = tokens.slice(0, table).join(" ").toLowerCase();
  const write = (id: unknown, row: Fields) => writer.todo({ id, text: row.title, status: row.status });
  if (table === -1) return;
  if (/^insert (?:or \w+ )?into$/.test(opening)) {
    const [columns = [], rows = []] = split(tokens.slice(table + 1), "values");
    for (const values of split(rows, ",").map(listIn)) {
      const row = Object.fromEntries(listIn(columns).map(([name], at) => [name, literal(values[at]?.[0])]));
      write(row.id, row);
    }
  } else if (opening === "update" || opening === "delete from") {
    const [settings = [], condition] = split(tokens.slice(table + 1), "where");
    const set = split(settings.slice(1), ",").map(([name, , value]) => [name, literal(value)]);
    const row = opening === "update" ? Object.fromEntries(set) : { status: "deleted" };
    if (!condition && opening !== "update") writer.todos([]);
    for (const id of idsIn(condition ?? [])) write(id, row);
  }
}

/** Older versions take the list as Markdown. Newer ones let the model keep it in a table, by writing SQL. */
export function writeTodoChange(tool: string, { todos, query }: Fields, writer: TurnWriter): void {
  if (tool === "update_todo") {
    const items = [...(string(todos) ?? "").matchAll(CHECKLIST_ITEM)];
    writer.todos(items.map(([, mark, text]) => ({ text, status: mark === " " ? "pending" : "completed" })));
  } else if (tool === "sql") {
    for (const statement of split(string(query)?.match(SQL_TOKEN) ?? [], ";")) applyStatement(statement, writer);
  }
}
