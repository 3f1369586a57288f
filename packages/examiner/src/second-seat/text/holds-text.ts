const loosely = (text: string) => text.toLowerCase().replace(/[\s"'`;_-]/g, "");

/** Whether a file has the text, in any case, spacing or style of quotes. */
export const holdsText = (content: string | undefined, text: string): boolean =>
  loosely(content ?? "").includes(loosely(text));
