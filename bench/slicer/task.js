// Repeats one task in a fresh process, and prints its times and the process's peak memory.
import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { openTranscript } from "../../packages/slicer/dist/index.js";

/** Each returns how many things it read. */
const tasks = {
  async last(path) {
    const turns = await (await openTranscript(path)).lastTurns(1);
    // A file that reads as one long turn would measure something else.
    return turns.filter(({ events }) => events.length < 100).length;
  },
  async stream(path) {
    let count = 0;
    for await (const _turn of (await openTranscript(path)).turns()) count++;
    return count;
  },
  async everything(path) {
    let count = 0;
    for await (const _turn of (await openTranscript(path, { include: "all" })).turns()) count++;
    return count;
  },
  async lines(path) {
    let count = 0;
    for await (const _line of createInterface({ input: createReadStream(path) })) count++;
    return count;
  },
  async bare(path) {
    let count = 0;
    for await (const line of createInterface({ input: createReadStream(path) })) if (JSON.parse(line)) count++;
    return count;
  },
};

const [name, path, repeats] = process.argv.slice(2);
const times = [];
while (times.length < Number(repeats)) {
  const start = performance.now();
  if ((await tasks[name](path)) === 0) throw new Error(`"${name}" read nothing from ${path}`);
  times.push(performance.now() - start);
}
console.log(JSON.stringify({ times, megabytes: process.resourceUsage().maxRSS / 1024 }));
