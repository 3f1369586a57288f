/** Answers all the keys that are asked for in one turn of the event loop with one call, and remembers the answers. */
export function batched<T>(load: (keys: string[]) => Promise<(key: string) => T>): (key: string) => Promise<T> {
  let open: { keys: string[]; answers: Promise<(key: string) => T> } | undefined;

  function openBatch() {
    const keys: string[] = [];
    const answers = new Promise((resolve) => setImmediate(resolve)).then(() => {
      open = undefined;
      return load(keys);
    });
    return { keys, answers };
  }

  return remembered(async (key) => {
    open ??= openBatch();
    open.keys.push(key);
    return (await open.answers)(key);
  });
}

export function remembered<T, Key = string>(compute: (key: Key) => T): (key: Key) => T {
  const known = new Map<Key, { value: T }>();
  return (key) => {
    const entry = known.get(key) ?? { value: compute(key) };
    known.set(key, entry);
    return entry.value;
  };
}
