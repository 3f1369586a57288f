export const probePrompt = "This is a test of the connection. Reply with the one word: ready";
