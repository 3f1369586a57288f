// Everything here becomes text nodes. Nothing that a user, an agent or a model wrote is ever parsed as markup.

/** It can be focused, so that the keyboard can scroll it. */
export const Log = ({ text }: { text: string }) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region
  <pre class="log" tabIndex={0}>
    {text.replace(/^\n+/, "").trimEnd() || "(no output)"}
  </pre>
);

const diffTones: [RegExp, string][] = [
  [/^(?:--- a\/|\+\+\+ b\/|@@)/, "meta"],
  [/^\+/, "added"],
  [/^-/, "removed"],
];

export function Listing({ title, text, isDiff = false }: { title: string; text: string; isDiff?: boolean }) {
  const toneOf = (line: string) => (isDiff ? diffTones.find(([start]) => start.test(line))?.[1] : undefined);
  return (
    <figure class="listing">
      <figcaption>{title}</figcaption>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region */}
      <pre class={isDiff ? "diff" : "numbered"} tabIndex={0}>
        {text
          .trimEnd()
          .split("\n")
          .map((line, index) => (
            <span key={index} class={toneOf(line)}>{`${line}\n`}</span>
          ))}
      </pre>
    </figure>
  );
}

/** Sets code and emphasis apart. */
export function inline(text: string) {
  return text.split(/(`[^`\n]+`|\*\*[^*\n]+\*\*)/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    return piece.startsWith("`") ? (
      <code key={index}>{piece.slice(1, -1)}</code>
    ) : (
      <strong key={index}>{piece.slice(2, -2)}</strong>
    );
  });
}

/** A model's answer. Code and emphasis are set apart; links, images and tags stay as they were typed. */
export function Prose({ text }: { text: string }) {
  return (
    <div class="prose">
      {text.split(/^```.*$/m).map((piece, index) => {
        if (index % 2 === 1) return <Log key={index} text={piece} />;
        return piece.trim() && <p key={index}>{inline(piece.trim())}</p>;
      })}
    </div>
  );
}
