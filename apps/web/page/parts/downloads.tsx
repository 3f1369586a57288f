import { download } from "../lib/client.ts";
import { useAction } from "../lib/use-query.ts";
import { ProblemNote } from "./states.tsx";

const labels = { html: "HTML", md: "Markdown", json: "JSON", sarif: "SARIF" };

/** `of` is the path of a run or a Case. */
export function Downloads({ of, only }: { of: string; only?: string[] }) {
  const { act, failure } = useAction();
  const formats = Object.entries(labels).filter(([format]) => !only || only.includes(format));
  return (
    <>
      <fieldset class="downloads">
        <legend>Download</legend>
        {formats.map(([format, label]) => (
          <button key={format} type="button" onClick={() => act(() => download(`${of}/report/${format}`))}>
            {label}
          </button>
        ))}
      </fieldset>
      <ProblemNote problem={failure} />
    </>
  );
}
