import { useEffect, useRef } from "preact/hooks";
import type { Facets } from "../../src/api.ts";
import { words } from "../lib/format.ts";
import { changeParams, type Params } from "../lib/route.ts";

const [minuteMs, dayMs] = [60_000, 86_400_000];
const typingPauseMs = 200;

/** The page's filters as the API takes them. A period counts back from now as `--since 7d` does, to the minute. */
export function queryOf({ text, agent, kind, session, reason, days }: Params): Params {
  const start = new Date(Math.floor(Date.now() / minuteMs) * minuteMs - Number(days) * dayMs);
  return { words: text, agent, kind, session, reason, since: start.getTime() > 0 ? start.toISOString() : undefined };
}

interface ChoiceProps {
  label: string;
  any: string;
  value?: string;
  options: [value: string, label: string][];
  onChange(value: string): void;
}

const Choice = ({ label, any, value = "", options, onChange }: ChoiceProps) => (
  <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
    <option value="">{any}</option>
    {options.map(([option, text]) => (
      <option key={option} value={option}>
        {text}
      </option>
    ))}
  </select>
);

export function Filters({ params, facets }: { params: Params; facets: Facets }) {
  const search = useRef<HTMLInputElement>(null);
  const pause = useRef<ReturnType<typeof setTimeout>>(undefined);
  const change = (changed: Params) => {
    clearTimeout(pause.current);
    changeParams({ text: search.current?.value, ...changed });
  };
  useEffect(() => () => clearTimeout(pause.current), []);
  useEffect(() => {
    if (search.current && search.current !== document.activeElement) search.current.value = params.text ?? "";
  }, [params.text]);

  return (
    <search class="filters">
      <input
        ref={search}
        type="search"
        aria-label="Search"
        placeholder="Search quotes, reasons, commands, paths and ids  ( / )"
        onInput={() => {
          clearTimeout(pause.current);
          pause.current = setTimeout(() => change({}), typingPauseMs);
        }}
      />
      <Choice
        label="Agent"
        any="Any agent"
        value={params.agent}
        options={facets.agents.map((agent) => [agent, agent])}
        onChange={(agent) => change({ agent })}
      />
      <Choice
        label="Kind of claim"
        any="Any claim"
        value={params.kind}
        options={facets.kinds.map((kind) => [kind, words(kind)])}
        onChange={(kind) => change({ kind })}
      />
      <Choice
        label="Period"
        any="Any time"
        value={params.days}
        options={[7, 30, 90, 365].map((days) => [String(days), `Last ${days} days`])}
        onChange={(days) => change({ days })}
      />
      {params.reason && (
        <button type="button" onClick={() => change({ reason: undefined })}>
          Show every reason
        </button>
      )}
      {params.session && (
        <button type="button" onClick={() => change({ session: undefined })}>
          Leave session {params.session.slice(0, 8)}
        </button>
      )}
    </search>
  );
}
