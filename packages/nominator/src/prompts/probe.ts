export const probePrompt = "This is a test of the connection. Reply with the one word: ready";

export const probeFile = "probe.txt";
export const readingProbePrompt = `This is a test of the connection. Read the file ${probeFile} with a tool, and reply with the one word in it.`;
