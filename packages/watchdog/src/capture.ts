import type { ChildProcess } from "node:child_process";

/** The end gets the larger share, because that is where tools sum up. */
const headShare = 0.25;

/** Collects text up to a number of bytes, and beyond that keeps its start and its end. */
class Capture {
  readonly #headLimit: number;
  readonly #tailLimit: number;
  readonly #head: Buffer[] = [];
  readonly #tail: Buffer[] = [];
  #headBytes = 0;
  #tailBytes = 0;
  #totalBytes = 0;

  constructor(limit: number) {
    this.#headLimit = Math.floor(limit * headShare);
    this.#tailLimit = limit - this.#headLimit;
  }

  get truncated(): boolean {
    return this.#totalBytes > this.#headLimit + this.#tailLimit;
  }

  add(chunk: Buffer): void {
    this.#totalBytes += chunk.length;
    const forHead = chunk.subarray(0, this.#headLimit - this.#headBytes);
    if (forHead.length > 0) this.#head.push(forHead);
    this.#headBytes += forHead.length;
    if (forHead.length < chunk.length) this.#addToTail(chunk.subarray(forHead.length));
  }

  text(): string {
    if (!this.truncated) return Buffer.concat([...this.#head, ...this.#tail]).toString();
    const omitted = this.#totalBytes - this.#headLimit - this.#tailLimit;
    const tail = Buffer.concat(this.#tail).subarray(this.#tailBytes - this.#tailLimit);
    return `${Buffer.concat(this.#head)}\n[… ${omitted} bytes left out …]\n${tail}`;
  }

  #addToTail(chunk: Buffer): void {
    this.#tail.push(chunk);
    this.#tailBytes += chunk.length;
    while (this.#tail[0] && this.#tailBytes - this.#tail[0].length >= this.#tailLimit) {
      this.#tailBytes -= this.#tail[0].length;
      this.#tail.shift();
    }
  }
}

export interface OutputOptions {
  /** With `latin1`, every byte of the output is kept, as one character each. The default is `utf8`. */
  encoding?: "utf8" | "latin1";
  onOutput?: (text: string, stream: "stdout" | "stderr") => void;
}

type OutputRequest = OutputOptions & { outputBytes: number };

/** Reads a child's streams. Returns a function that gives what has been kept. */
export function collectOutput(child: ChildProcess, request: OutputRequest, onData: (totalBytes: number) => void) {
  const capture = () => new Capture(request.outputBytes);
  const kept = { stdout: capture(), stderr: capture(), output: capture() };
  let totalBytes = 0;
  for (const stream of ["stdout", "stderr"] as const) {
    // Decoding first keeps a character whole when the other stream cuts in.
    child[stream]?.setEncoding(request.encoding ?? "utf8").on("data", (text: string) => {
      const chunk = Buffer.from(text);
      kept[stream].add(chunk);
      kept.output.add(chunk);
      totalBytes += chunk.length;
      onData(totalBytes);
      request.onOutput?.(text, stream);
    });
  }
  return () => ({
    stdout: kept.stdout.text(),
    stderr: kept.stderr.text(),
    output: kept.output.text(),
    truncated: kept.output.truncated,
  });
}
