// Nothing that a user, an agent or a model wrote is ever parsed as HTML.
import { hasOwnDirection, type ProseNode, parseProse } from "@crossexamine/report/prose";
import { type ComponentChild, h } from "preact";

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

function draw(node: ProseNode): ComponentChild {
  if (typeof node === "string") return node;
  const { tag, children } = node;
  if (tag === "pre") return <Log text={children.join("")} />;
  return h(tag, hasOwnDirection(tag) ? { dir: "auto" } : {}, ...children.map(draw));
}

/** A model's answer. Links, images and tags stay as they were typed. */
export const Prose = ({ text }: { text: string }) => <div class="prose">{parseProse(text).map(draw)}</div>;
