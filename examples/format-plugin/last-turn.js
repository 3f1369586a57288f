import { defineFormat, openTranscript, renderTurn } from "@crossexamine/slicer";
import tinyAgent from "./tiny-agent.js";

const transcript = await openTranscript(process.argv[2] ?? "sample.jsonl", { formats: [defineFormat(tinyAgent)] });
for (const turn of await transcript.lastTurns(1)) console.log(renderTurn(turn, { budget: 2000 }));
