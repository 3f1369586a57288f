import { useState } from "preact/hooks";

const drafts = new Map<string, string>();

/** Text that the user has typed. It outlasts the screen, and `initial` stands until there is any. */
export function useDraft(key: string, initial = ""): [string, (text: string) => void] {
  const [, redraw] = useState({});
  const set = (text: string) => {
    drafts.set(key, text);
    redraw({});
  };
  return [drafts.get(key) ?? initial, set];
}
