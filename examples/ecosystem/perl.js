import { byPrefix, matches, statement, testSummary } from "@crossexamine/ecosystems/kit";

/** Reads the closing lines of `prove`, and the failures that Test::More describes. */
function readProve(lines, found) {
  for (const [at, word] of matches(lines, /^Result: (PASS|FAIL|NOTESTS)$/)) {
    const passed = Number(/^Files=\d+, Tests=(\d+)/.exec(lines[at - 1] ?? "")?.[1]);
    const outcome = { PASS: "passed", FAIL: "failed", NOTESTS: "empty" }[word];
    const counted = word === "PASS" && passed > 0;
    found.summary(
      at,
      counted
        ? testSummary("prove", { complete: true, passed, failed: 0, skipped: 0 })
        : statement("prove", "test", outcome),
    );
  }
  for (const [at, name] of matches(lines, /^# {3}Failed test '(.*)'$/)) {
    const file = /^# {3}at (\S+) line/.exec(lines[at + 1] ?? "")?.[1];
    const values = lines.slice(at + 2, at + 4).filter((line) => /^# +(?:got|expected):/.test(line));
    found.failure(at, { name, file, message: values.join(" "), cause: "assertion" });
  }
}

export default {
  name: "perl",
  source: { extensions: ["pl", "pm", "t"], lineComment: "#", testFiles: /[^/]+\.t/, readsEnvironment: /\$ENV\{/ },
  commands: { tools: [byPrefix("prove", { kinds: ["test"], valued: ["-I", "-j"], whole: ["t", "t/"] })] },
  output: { readers: [readProve], lacks: { dependency: [/can't locate \S+ in @INC/] } },
  manifests: {
    names: ["cpanfile", "Makefile.PL"],
    command: async (kind) => (kind === "test" ? ["prove", "-lr", "t"] : undefined),
  },
  toolchain: { programs: ["perl", "prove"], variables: ["PERL5LIB"] },
};
