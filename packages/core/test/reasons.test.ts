import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { checkClaimKinds, checkKindOfClaim, checkKinds } from "../src/index.ts";
import { reasonsByTopic } from "../src/reasons/index.ts";

const entries = Object.values(reasonsByTopic).flatMap(Object.entries);

test("no code is declared twice", () => {
  const codes = entries.map(([code]) => code);
  expect(codes.filter((code, index) => codes.indexOf(code) !== index)).toEqual([]);
});

test("every reason has a meaning, and all but the proofs a remedy, in sentences", () => {
  const isSentence = (text) => /^[A-Z].*\.$/.test(text);
  const faulty = entries.filter(
    ([, { verdicts, meaning, remedy }]) => !isSentence(meaning) || isSentence(remedy) === verdicts.includes("proven"),
  );
  expect(faulty).toEqual([]);
});

test("the kinds of check and the claims about them map onto each other", () => {
  expect(checkClaimKinds.map(checkKindOfClaim)).toEqual(checkKinds);
  expect(checkKindOfClaim("pushed")).toBeUndefined();
});

test("the compiler takes only declared codes, with the verdicts that they allow", () => {
  const compiles = [
    'ruling("refuted", "new_failure", "")',
    'ruling(Math.random() ? "refuted" : "warning", "not_pushed", "")',
    'hasReason(stored, "flaky")',
    '({ verdict: "warning", reason: { code: "of_an_outsider", message: "" } }) satisfies Ruling',
  ];
  const refused = [
    'ruling("refuted", "new_failur", "")',
    'ruling("refuted", "failed_before", "")',
    'ruling(Math.random() ? "refuted" : "warning", "new_failure", "")',
    'ruling("refuted", "new_failure", "").reason.code === "new_failur"',
    'hasReason(stored, "flakey")',
  ];
  const opening = 'import { type Case, hasReason, type Ruling, ruling } from "./index.ts"; declare const stored: Case';
  const lines = [opening, ...compiles, ...refused];
  const path = join(import.meta.dirname, "../src/sample.ts");
  const options = {
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    module: ts.ModuleKind.NodeNext,
    types: [],
  };
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => (file === path ? lines.join(";\n") : ts.sys.readFile(file));
  const program = ts.createProgram([path], options, host);
  const faults = program.getSemanticDiagnostics(program.getSourceFile(path));
  expect(faults.map(({ file, start }) => lines[file.getLineAndCharacterOfPosition(start).line])).toEqual(refused);
});
