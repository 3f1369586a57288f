import { explanationOf } from "@crossexamine/report/wording";
import { inPageWords } from "../lib/flags.ts";
import { inline } from "./text.tsx";

/** What a reason means and what can be done about it. It shows nothing for a code of a later release. */
export function Explanation({ code, message }: { code: string; message: string }) {
  const lines = explanationOf({ code }).filter(({ text }) => !message.includes(text));
  return (
    <div class="explanation soft">
      {lines.map(({ label, text }) => (
        <p key={label}>
          <strong>{label}:</strong> {inline(inPageWords(text))}
        </p>
      ))}
    </div>
  );
}
