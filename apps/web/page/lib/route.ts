import { useEffect, useState } from "preact/hooks";

export type Params = Record<string, string | undefined>;

/** `#/cases/ID?text=…`. Filters live here, so that a reload and the back button keep them. */
export function useRoute(): { page: string; id?: string; params: Params } {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const update = () => setHash(location.hash);
    addEventListener("hashchange", update);
    return () => removeEventListener("hashchange", update);
  }, []);
  const [, page, id, query] = /^#\/([^/?]*)\/?([^?]*)\??(.*)/.exec(hash) ?? [];
  return { page: page || "turns", id, params: Object.fromEntries(new URLSearchParams(query)) };
}

export function withParams(path: string, params: Params): string {
  const query = String(
    new URLSearchParams(Object.entries(params).flatMap(([name, value]) => (value ? [[name, value]] : []))),
  );
  return query ? `${path}?${query}` : path;
}

/** Changes some of the filters. The others are read from the address, since a change may wait for a pause in typing. */
export function changeParams(changed: Params): void {
  const [path, query] = location.hash.split("?");
  const params = { ...Object.fromEntries(new URLSearchParams(query)), offset: undefined, ...changed };
  location.replace(withParams(path || "#/turns", params));
}

/** Notes in the history which row is opened. */
export function noteRow({ target }: Event): void {
  const row = target instanceof Element && target.closest("a.row");
  if (row) history.replaceState({ row: row.getAttribute("href") }, "");
}

/** After Back, a list that has loaded returns to the row that was opened. */
export function useReturnToRow(): void {
  useEffect(() => {
    const rows = [...document.querySelectorAll<HTMLElement>("a.row")];
    const row = rows.find((each) => each.getAttribute("href") === history.state?.row);
    row?.focus({ preventScroll: true });
    row?.scrollIntoView({ block: "center" });
  }, []);
}

export const caseLink = (id: string): string => `#/cases/${encodeURIComponent(id)}`;
