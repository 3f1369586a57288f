import type { Located } from "../../io/document.ts";
import { type Fields, fields, integer, isFields, objects } from "../../json.ts";

const [WHOLE, SET, APPEND, DELETE] = [0, 1, 2, 3];

type Container = Record<string, unknown>;

/** What a path leads to. A step that the data does not have, such as `__proto__`, leads nowhere. */
function reach(root: unknown, path: unknown[]): Container | undefined {
  let value = root;
  for (const key of path) {
    value = value instanceof Object && Object.hasOwn(value, `${key}`) ? (value as Container)[`${key}`] : undefined;
  }
  return value instanceof Object ? (value as Container) : undefined;
}

/** A chat as VS Code stores it: a first state, and then changes to it, each at a path `k`. */
export class ChatLog {
  #state: Fields = {};
  /** Every request that was ever part of the chat, by its id. */
  readonly #requests = new Map<unknown, Located>();

  get session(): Fields {
    return this.#state;
  }

  /** Those that are no longer in the chat were rewound. */
  get requests(): (Located & { rewound: boolean })[] {
    const standing = new Set(objects(this.#state.requests));
    return [...this.#requests.values()].map((request) => ({ ...request, rewound: !standing.has(request.record) }));
  }

  apply({ kind, k: path, v: value, i: keep }: Fields, offset: number): void {
    if (kind === WHOLE) this.#state = fields(value);
    else if (Array.isArray(path) && path.every((key) => !(key instanceof Object)))
      this.#change(kind, path, value, integer(keep));
    else return;
    if (Array.isArray(path) && (path[0] !== "requests" || path.length > 2)) return;
    for (const record of objects(this.#state.requests)) {
      const known = this.#requests.get(record.requestId);
      this.#requests.set(record.requestId, { offset: known?.offset ?? offset, record });
    }
  }

  #change(kind: unknown, path: unknown[], value: unknown, keep: number | undefined): void {
    const owner = reach(this.#state, path.slice(0, -1));
    const key = `${path.at(-1)}`;
    const isSafe = isFields(owner) ? key !== "__proto__" : owner && /^\d+$/.test(key) && key in owner;
    if (!owner || !isSafe) return;
    if (kind === SET || kind === DELETE) owner[key] = value;
    if (kind !== APPEND) return;
    const list = owner[key];
    owner[key] = (Array.isArray(list) ? list.slice(0, keep) : []).concat(value ?? []);
  }
}
