/** A stretch of text that is shown rather than said: whatever it holds is not this run's own statement. */
interface Quotation {
  opens: RegExp;
  closes: RegExp;
  /** Whether it holds to the end when cut off. A stray backtick in a log must not hide the rest of the output. */
  openEnded?: boolean;
}

const quotations: Quotation[] = [
  {
    opens: /^diff --git /,
    closes: /^(?![-+ @\\]|$|diff |index |(?:new|deleted) file|similarity|rename )/,
    openEnded: true,
  },
  { opens: /^```[\w-]*$/, closes: /^```$/ },
  { opens: /^\s*(?:export |const |let |var |\w+ :?= ).*[=(] ?`$/, closes: /`/ },
  { opens: /^\w+ = [rf]?"""\\?$/, closes: /"""/ },
  { opens: /^\s*cat .*<<-? ?['"]?EOF['"]?/, closes: /^\s*EOF$/ },
  {
    opens: /^-+ Captured \w+ \w+ -+$/,
    closes: /^_+ .+ _+$|^[=_-]{3,} (?!test session starts).+ [=_-]{3,}$/,
    openEnded: true,
  },
  { opens: /^std(?:out|err) \| \S/, closes: /^$/, openEnded: true },
];

const nestedSession = /^=+ test session starts =+$/;
const sessionEnd = /^=+ .+ in \d[\d.]*s.* =+$/;

/** The same lines, with diffs, Markdown code blocks, string literals and tests' captured output made blank. */
export function withoutQuotations(lines: readonly string[]): string[] {
  const own = [...lines];
  for (const { opens, closes, openEnded } of quotations) {
    let start = -1;
    let nested = false;
    for (const [at, line] of lines.entries()) {
      if (start >= 0 && (nested || nestedSession.test(line))) {
        nested = !sessionEnd.test(line);
      } else if (start >= 0 && closes.test(line)) {
        own.fill("", start + 1, at);
        start = line.startsWith("-") && opens.test(line) ? at : -1;
      } else if (start < 0 && opens.test(line)) {
        start = at;
      }
    }
    if (start >= 0 && openEnded) own.fill("", start + 1);
  }
  return own;
}
