import fc from "fast-check";
import { expect, test } from "vitest";
import { claimsAbout } from "../src/extract.ts";
import { extractClaims } from "../src/index.ts";
import { mayContainClaim } from "../src/prefilter.ts";
import { topics } from "../src/vocabulary/cues.ts";
import { claiming } from "./cases/claiming.ts";
import { silent } from "./cases/silent.ts";
import { translated } from "./cases/translated.ts";

const settings = { seed: 20, numRuns: 500 };
const claims = [...Object.values(claiming).flat(), ...Object.values(translated).map(([message]) => message)];
const samples = [...claims, ...Object.values(silent).flat()];
const words = [...new Set(samples.flatMap((sample) => sample.split(" ")))];
const oneOf = (...phrases) => fc.constantFrom(...phrases);
const sentence = (...parts) => fc.tuple(...parts).map((phrases) => phrases.join(" "));

const joined = (part, separator) =>
  fc.array(fc.tuple(part, separator), { maxLength: 6 }).map((pairs) => pairs.flat().join(""));
const messages = fc.oneof(
  joined(oneOf(...samples), oneOf(" ", "\n", "\r\n", "\n\n", "\n- ", ", ")),
  joined(oneOf(...words), oneOf(" ", " ", ": ", ", ", "**", "\n")),
  fc.string({ unit: "binary" }),
);
const checkReports = sentence(
  oneOf(
    "The tests",
    "**Lint**",
    "`npm run build`",
    "pyright",
    "The suite",
    "shellcheck",
    "`tox -e types`",
    "Compilation",
  ),
  oneOf("", "is", "now", "—", "still"),
  oneOf("passes", "green", "clean", "OK", "succeeded", "exited 0", "has no errors", "✅", "ran fine", "works"),
);

test("whatever the prefilter turns away has no claim", () => {
  fc.assert(
    fc.property(messages, (text) => mayContainClaim(text) || extractClaims(text).length === 0),
    settings,
  );
});

test("every claim in the cases has its cue", () => {
  for (const text of samples) expect(extractClaims(text), text).toEqual(claimsAbout(topics, text));
});

test("looking for cues first costs no claim", () => {
  const report = fc.oneof(checkReports, oneOf(...claims), oneOf(...claims.map((claim) => claim.replace(/\.$/, ""))));
  const reports = fc
    .tuple(oneOf("", "\uFEFF", "Done.\n\n", "- "), report, oneOf("", "\n", " \r\n", "\n\nMore soon", " (twice)", " 🎉"))
    .map((parts) => parts.join(""));
  fc.assert(
    fc.property(reports, (text) => extractClaims(text).length === claimsAbout(topics, text).length),
    settings,
  );
});

test.each([
  "",
  "Which database do you use?",
  "The handler passes the token to `auth.ts`, which checks it.",
  "I would add a test here and tidy the script that runs it.",
  "Here is how the retry works: it waits, then calls the server again.",
])("the prefilter turns away %j", (text) => expect(mayContainClaim(text)).toBe(false));

test("every quote is verbatim and starts on its line", () => {
  const property = fc.property(messages, (text) => {
    for (const claim of extractClaims(text)) {
      const lines = text.split("\n").slice(claim.source.line - 1);
      expect(lines.join("\n")).toContain(claim.text);
      expect(lines[0]).toContain(claim.text.split("\n")[0]);
    }
  });
  fc.assert(property, settings);
});

test.each(claims)("%j claims nothing once it is quoted or fenced", (message) => {
  expect(extractClaims(message.replace(/^/gm, "> "))).toEqual([]);
  expect(extractClaims(`\`\`\`\`\n${message}\n\`\`\`\``)).toEqual([]);
});

// Quadratic work on a megabyte would take many minutes, and so run into the limit that catches hangs.
test.each(["`", "[a](", "*a _", " ", "|-", "“", " 'a", "a/", "tests, ", "a wrapped\n", "<!-- -->\n"])(
  "a megabyte of hostile text (%#) hides no claim",
  (unit) => {
    const message = `Lint is clean.\n\n${unit.repeat(2 ** 20 / unit.length)}x`;
    expect(extractClaims(message).map(({ kind }) => kind)).toEqual(["lint_passes"]);
  },
);

// Exponential backtracking on one such sentence would never end.
test("the longest sentence of filler words hides no claim", () => {
  const message = `Lint is clean.\n\n${"all both now ".repeat(70)}.`;
  expect(extractClaims(message).map(({ kind }) => kind)).toEqual(["lint_passes"]);
});
