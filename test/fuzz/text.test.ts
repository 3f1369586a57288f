import { extractClaims } from "@crossexamine/claims";
import { mayContainClaim } from "@crossexamine/claims/prefilter";
import { Claim, maskSecrets } from "@crossexamine/core";
import { neutralise, oneLine } from "@crossexamine/report";
import fc from "fast-check";
import { expect, test } from "vitest";
import { claimsAbout } from "../../packages/claims/src/extract.ts";
import { topics } from "../../packages/claims/src/vocabulary/cues.ts";
import { framesIn } from "../../packages/prover/src/detective/frames.ts";
import { block, code } from "../../packages/report/src/markdown/inert.ts";
import { patchChanges } from "../../packages/slicer/src/formats/shared.ts";
import { damaged, noise, oneOf, recordsOf, samplesIn } from "./damage.ts";
import { forAll } from "./for-all.ts";

const messages = samplesIn("packages/claims/test/fixtures", /\.jsonl$/)
  .flatMap(recordsOf)
  .map(({ text }) => text);
const words = [...new Set(messages.join(" ").split(/(?= )/))];

test("claims in a damaged message are sound, verbatim, on their line, and not hidden by the prefilter", () =>
  forAll(300, damaged(messages, words), (text) => {
    const claims = extractClaims(text);
    for (const claim of claims) {
      Claim.parse(claim);
      expect(text).toContain(claim.text);
      expect(text.split("\n")[claim.source.line - 1]).toContain(claim.text.split("\n")[0]);
    }
    if (!mayContainClaim(text)) expect(claims).toEqual([]);
  }));

test("line endings, a byte order mark and spaces at the ends of lines change no claim", () => {
  const outline = (text) => extractClaims(text).map(({ text: _, ...details }) => details);
  return forAll(80, fc.tuple(oneOf(messages), oneOf(["\r\n", " \n", "\t\r\n"])), ([text, ending]) => {
    expect(outline(`\uFEFF${text}\n`.replaceAll("\n", ending))).toEqual(outline(text));
  });
});

test("leaving out the matchers whose cues are absent loses no claim of a sample", () =>
  forAll(100, fc.array(oneOf(messages), { maxLength: 2 }), (chosen) => {
    const text = chosen.join("\n\n");
    expect(extractClaims(text)).toEqual(claimsAbout(topics, text));
  }));

const secret = "Zq81xT4mVb72LkP0sWd93HnRc65YgA1e";
const settings = [
  `ghp_${secret}`,
  `sk-${secret}`,
  `API_KEY=${secret}`,
  `"password": "${secret}"`,
  `--token ${secret}`,
  `Authorization: Bearer ${secret}`,
  `postgres://app:${secret}@db`,
  `curl -u me:${secret}`,
];
const surroundings = noise(settings.map((each) => each.replace(secret, "x")));

test("a secret on a line of its own is masked, whatever stands around it", () =>
  forAll(200, fc.tuple(surroundings, oneOf(settings), surroundings), (lines) => {
    expect(maskSecrets(lines.join("\n"))).not.toContain(secret);
  }));

test("a known value is masked wherever it stands", () =>
  forAll(100, fc.tuple(surroundings, surroundings), ([before, after]) => {
    expect(maskSecrets(`${before}correct horse${after}`, ["correct horse"])).not.toContain("correct horse");
  }));

const foreign = noise(["\u001B", "\u001B]8;;", "\u009B", "\u0007", "\u202E", "```", "`".repeat(30), "a"], 20);

test("foreign text keeps no control character, and never closes its own fence", () =>
  forAll(200, foreign, (text) => {
    expect(neutralise(text)).not.toMatch(/[^\P{Cc}\n\t]|\u202E/u);
    expect(oneLine(text, 9)).toMatch(/^.{0,9}$/);
    const [fence, ...inside] = block(text, 9).split("\n").slice(0, -1);
    expect(inside.join("\n")).not.toContain(fence);
    const [, ticks, content] = /^(`*)(.*)\1$/.exec(code(text));
    if (ticks) expect(content).not.toContain(ticks);
  }));

test("a stack trace names only the repository's files", () => {
  const paths = ["src/a.js", "lib/b.py", "b.py"];
  const trace = 'at f (/x/src/a.js:3:7)\n  File "C:\\x\\lib\\b.py", line 12, in g\n/x/node_modules/src/a.js:1\n';
  return forAll(150, damaged([trace], paths), (text) => {
    for (const { path, line } of framesIn(text, paths)) {
      expect(paths).toContain(path);
      expect(Number.isSafeInteger(line)).toBe(true);
    }
  });
});

test("an agent's patch names only files that stand in it", () => {
  const patch =
    "*** Begin Patch\n*** Update File: a.js\n*** Move to: b.js\n@@\n-a\n+b\n*** Delete File: c.js\n*** End Patch";
  return forAll(150, damaged([patch], patch.split(/(?=\n)/)), (text) => {
    for (const { path } of patchChanges(text)) {
      expect(path.trim()).not.toBe("");
      expect(text).toContain(path);
    }
  });
});
