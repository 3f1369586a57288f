import { neutralise } from "@crossexamine/report";
import type { Context } from "hono";
import { streamSSE } from "hono/streaming";

/** Colour codes would litter a log, and the marks that reverse text could disguise a diff. */
const encode = (data: unknown): string =>
  JSON.stringify(data, (_, value: unknown) => (typeof value === "string" ? neutralise(value) : value));

export const sendJson = <Data>(context: Context, data: Data): Response =>
  context.body(encode(data), 200, { "content-type": "application/json" });

export const sendFile = (context: Context, name: string, content: string | Uint8Array): Response =>
  context.body(typeof content === "string" ? content : new Uint8Array(content), 200, {
    "content-type": "application/octet-stream",
    "content-disposition": `attachment; filename="${name}"`,
  });

/** Server-Sent Events. `produce` is told through the signal when the page has gone. */
export function sendEvents<Data>(
  context: Context,
  produce: (gone: AbortSignal) => AsyncIterable<{ id?: number; data: Data }>,
): Response {
  return streamSSE(context, async (stream) => {
    const gone = new AbortController();
    stream.onAbort(() => gone.abort());
    for await (const { id, data } of produce(gone.signal)) {
      await stream.writeSSE({ id: id?.toString(), data: encode(data) });
    }
  });
}
