const mostCharacters = 64 * 1024 * 1024;

function parseIfWhole(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Resolves as soon as the object is whole, since a caller may never close the pipe. */
export function readPayload(): Promise<unknown> {
  return new Promise((resolve, reject) => {
    let text = "";
    process.stdin
      .setEncoding("utf8")
      .on("data", (chunk: string) => {
        text += chunk;
        const payload = chunk.trimEnd().endsWith("}") ? parseIfWhole(text.trim()) : undefined;
        if (payload) resolve(payload);
        else if (text.length > mostCharacters) reject(new Error("The payload is too large."));
      })
      .on("end", () => reject(new Error(text.trim() ? "The payload is not a JSON object." : "The payload is empty.")))
      .on("error", reject);
  });
}
