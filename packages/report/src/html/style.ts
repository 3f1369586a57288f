export const style = `
:root {
  color-scheme: light dark; --page: #f6f5f1; --card: #fff; --well: #f4f3ef; --ink: #1d1c1a; --faint: #615e57;
  --rule: #dedbd3; --good: #17693a; --bad: #b3261e; --caution: #855600; --quiet: #615e57;
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
  --serif: "Iowan Old Style", Charter, Georgia, serif;
}
@media (prefers-color-scheme: dark) {
  :root { --page: #141517; --card: #1d1f22; --well: #151618; --ink: #e9e7e2; --faint: #a5a39d; --rule: #34363b;
  --good: #6fcf92; --bad: #ff8f85; --caution: #e8b95c; --quiet: #a5a39d; }
}
* { box-sizing: border-box; }
body {
  max-width: 72rem; margin: 0 auto; padding: clamp(1rem, 4vw, 3rem); background: var(--page); color: var(--ink);
  font: 15px / 1.5 system-ui, sans-serif; overflow-wrap: anywhere;
}
h1 { margin: 0.25rem 0; font: 600 clamp(1.5rem, 4vw, 2.1rem) / 1.2 var(--serif); }
h2 { margin: 2.25rem 0 0.75rem; font: 600 1.25rem var(--serif); }
h3, .brand {
  margin: 0 0 0.4rem; color: var(--faint); font-size: 0.75rem; font-weight: 700; letter-spacing: 0.08em;
  text-transform: uppercase;
}
p, ul, ol, dl, dd, figure { margin: 0; }
ul, ol { padding-left: 1.25rem; }
code, .tags { font: 0.8rem / 1.5 var(--mono); }
pre {
  max-height: 26rem; margin: 0; padding: 0.7rem 0.85rem; overflow: auto; border: 1px solid var(--rule);
  border-radius: 6px; background: var(--well); line-height: 1.3; white-space: pre-wrap; tab-size: 4;
}
summary { cursor: pointer; }
footer { margin-top: 3rem; color: var(--faint); font-size: 0.85rem; }
table {
  width: 100%; border-collapse: collapse; font-size: 0.9rem; font-variant-numeric: tabular-nums;
  overflow-wrap: break-word;
}
th, td { padding: 0.4rem 1rem 0.4rem 0; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: top; }
th, dt, small, .lead, .why, .tags, .note, .more > summary { color: var(--faint); }
.good { --tone: var(--good); }
.bad { --tone: var(--bad); }
.caution { --tone: var(--caution); }
.quiet, .none { --tone: var(--quiet); }
.scroll { overflow-x: auto; }
.tiles, .figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr)); gap: 0.75rem; }
.tiles { margin: 1.5rem 0 1rem; }
.tiles div { padding: 0.7rem 1rem; border: 1px solid var(--rule); border-radius: 8px; background: var(--card); }
.tiles .none { background: none; }
.tiles dd { color: var(--tone); font-size: 1.9rem; font-weight: 650; line-height: 1.2; }
.figures dd { font-size: 1.15rem; font-weight: 600; }
.empty { padding: 2rem; border: 1px dashed var(--rule); border-radius: 8px; color: var(--faint); text-align: center; }
.card {
  margin-bottom: 0.75rem; border: 1px solid var(--rule); border-left: 4px solid var(--tone); border-radius: 8px;
  background: var(--card);
}
.card > summary {
  display: grid; position: relative; gap: 0.3rem; padding: 0.9rem 2.75rem 0.9rem 1.1rem; list-style: none;
}
.card > summary::after {
  position: absolute; top: 1.2rem; right: 1.2rem; width: 0.5rem; height: 0.5rem; border: solid var(--faint);
  border-width: 0 2px 2px 0; content: ""; rotate: -45deg;
}
.card[open] > summary::after { rotate: 45deg; }
.words { padding: 0.9rem 1.1rem; overflow-x: auto; }
.words > * { margin: 0; }
.words > * + * { margin-top: 0.6rem; }
.words :is(ul, ol) { padding-inline: 1.25rem 0; }
.words :is(th, td) { text-align: start; }
.quote { font: 1.2rem / 1.35 var(--serif); }
.badge {
  padding: 0.1rem 0.6rem; border-radius: 1rem; background: color-mix(in srgb, var(--tone) 13%, transparent);
  color: var(--tone); font-size: 0.8rem; font-weight: 650; white-space: nowrap;
}
.line code { margin-left: 0.4rem; }
.body {
  display: grid; grid-template-columns: minmax(0, 1fr); gap: 1rem; padding: 1rem 1.1rem;
  border-top: 1px solid var(--rule);
}
.logs { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr)); gap: 0.75rem; }
.logs figure { display: grid; grid-template-rows: auto 1fr; min-width: 0; }
.logs figcaption {
  padding: 0.4rem 0.85rem; border-radius: 6px 6px 0 0; background: color-mix(in srgb, var(--tone) 13%, transparent);
  font-size: 0.85rem;
}
.logs figcaption code { display: block; }
.logs pre { border-top: 0; border-radius: 0 0 6px 6px; }
.gates {
  display: grid; grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr)); gap: 0.4rem 1rem; padding: 0;
  color: var(--faint); font-size: 0.85rem; list-style: none;
}
.gates b { color: var(--ink); }
.mark { color: var(--tone); }
.opinion {
  margin: 0.6rem 0; padding: 0.6rem 0.85rem; border: 1px dashed var(--faint); border-radius: 6px; font-size: 0.9rem;
}
.attempt { padding: 0.4rem 0; font-size: 0.9rem; }
`;
