/** What every new Case or study starts with. The last group of a UUID is twelve random hex digits. */
export const stamp = (): { id: string; createdAt: string } => ({
  id: crypto.randomUUID().slice(-12),
  createdAt: new Date().toISOString(),
});
