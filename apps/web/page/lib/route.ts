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
  return { page: page || "ledger", id, params: Object.fromEntries(new URLSearchParams(query)) };
}

export function withParams(path: string, params: Params): string {
  const query = String(
    new URLSearchParams(Object.entries(params).flatMap(([name, value]) => (value ? [[name, value]] : []))),
  );
  return query ? `${path}?${query}` : path;
}

export const replaceParams = (params: Params): void =>
  location.replace(withParams(location.hash.split("?")[0] || "#/ledger", params));

export const caseLink = (id: string): string => `#/cases/${encodeURIComponent(id)}`;
