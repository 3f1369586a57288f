/** A dead link, a loop or a missing permission makes a file absent, and is no reason to stop. */
export function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
