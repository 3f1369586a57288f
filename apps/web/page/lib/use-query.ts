import { useEffect, useRef, useState } from "preact/hooks";
import { call, type Failure, failureOf } from "./client.ts";

export interface Query<Data> {
  /** The last answer stays while the next one loads. */
  data?: Data;
  failure?: Failure;
  isLoading: boolean;
  retry(): void;
}

/** Fetches again when `version` changes, but never twice at once, so a busy ledger cannot pile up requests. */
export function useQuery<Data>(path: string, version = 0): Query<Data> {
  const [answer, setAnswer] = useState<{ path?: string; version?: number; data?: Data; failure?: Failure }>({});
  const [tries, setTries] = useState(0);
  const asked = useRef(version);
  if (answer.version === asked.current) asked.current = version;
  const wanted = asked.current;

  useEffect(() => {
    const request = new AbortController();
    call(path, { signal: request.signal })
      .then(async (response) => ({ data: await response.json() }))
      .catch((error) => ({ failure: failureOf(error) }))
      .then((outcome) => request.signal.aborted || setAnswer({ path, version: wanted, ...outcome }));
    return () => request.abort();
  }, [path, wanted, tries]);
  return { ...answer, isLoading: answer.path !== path, retry: () => setTries(tries + 1) };
}

/** Runs something at the user's request, and keeps what went wrong. */
export function useAction() {
  const [state, setState] = useState<{ isBusy?: boolean; failure?: Failure }>({});
  async function act(work: () => Promise<unknown>): Promise<void> {
    setState({ isBusy: true });
    setState(
      await work().then(
        () => ({}),
        (error) => ({ failure: failureOf(error) }),
      ),
    );
  }
  return { ...state, act };
}
