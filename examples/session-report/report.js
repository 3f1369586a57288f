import { flattenEvents, listSessions, openTranscript, totalUsage } from "@crossexamine/slicer";

for (const { path, format, title } of await listSessions({ folder: process.argv[2] })) {
  const turns = [];
  try {
    const transcript = await openTranscript(path, { include: ["usage"] });
    // Turns that the user took back still used tokens.
    for await (const turn of transcript.turns({ rewound: true })) turns.push(turn);
  } catch (error) {
    console.error(error.message);
    continue;
  }

  const { input, cacheRead, cacheWrite, output } = totalUsage(turns, { subagents: true });
  console.log(`${format}: ${title ?? path}`);
  console.log(`  ${input + cacheRead + cacheWrite} tokens in, ${output} out`);
  for (const event of turns.flatMap((turn) => flattenEvents(turn.events))) {
    if (event.type === "command" && event.exitCode) console.log(`  exit ${event.exitCode}: ${event.command}`);
  }
}
