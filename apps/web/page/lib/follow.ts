import { call, type Failure, failureOf } from "./client.ts";

const retryMs = 1000;

async function* eventsIn(response: Response): AsyncGenerator<{ id?: string; data: string }[]> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader?.read(); chunk?.value !== undefined; chunk = await reader?.read()) {
    const blocks = (rest + chunk.value).split("\n\n");
    rest = blocks.pop() ?? "";
    yield blocks.map((block) => ({ id: /^id: (.*)/m.exec(block)?.[1], data: /^data: (.*)/m.exec(block)?.[1] ?? "" }));
  }
}

interface Follower<Data> {
  /** Return true once nothing more is to come. */
  onData(batch: Data[]): boolean | undefined;
  onFailure?(failure: Failure): void;
}

/**
 * Reads Server-Sent Events, and resumes where it left off. `EventSource` cannot send the token in a header.
 * A hidden tab lets go, since a browser keeps only six connections to a server. Returns a function that stops it.
 */
export function follow<Data>(path: string, { onData, onFailure }: Follower<Data>): () => void {
  let lastId = "0";
  let connection = new AbortController();
  let retry: ReturnType<typeof setTimeout> | undefined;

  async function read(signal: AbortSignal): Promise<void> {
    try {
      for await (const events of eventsIn(await call(path, { signal, headers: { "last-event-id": lastId } }))) {
        lastId = events.at(-1)?.id ?? lastId;
        if (events.length > 0 && onData(events.map(({ data }) => JSON.parse(data)))) return stop();
      }
    } catch (error) {
      if (signal.aborted) return;
      const failure = failureOf(error);
      onFailure?.(failure);
      if (failure.status >= 400 && failure.status < 500) return stop();
    }
    retry = setTimeout(connect, retryMs);
  }

  function disconnect(): void {
    clearTimeout(retry);
    connection.abort();
  }

  function connect(): void {
    disconnect();
    connection = new AbortController();
    if (!document.hidden) read(connection.signal);
  }

  function stop(): void {
    document.removeEventListener("visibilitychange", connect);
    disconnect();
  }

  document.addEventListener("visibilitychange", connect);
  connect();
  return stop;
}
