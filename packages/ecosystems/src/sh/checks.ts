import type { CheckSupport } from "../contract/checks.ts";

const files = /\.(?:ba)?sh$/;

export const checks: CheckSupport = {
  tools: [
    { commands: ["shellcheck"], reads: /\.(?:ba)?sh$|(?:^|\/)[^./]+$/, settings: /\.shellcheckrc/ },
    { commands: ["shfmt"], kind: "format", writes: ["-w"], reports: ["-l"], drops: ["-d"], onlyLists: true },
  ],
  hooks: { shellcheck: { command: "shellcheck", files }, shfmt: { command: "shfmt -w", files } },
  parsers: [
    {
      language: "Shell",
      files,
      // A script may switch on extended patterns as it runs, and one for another shell, or with data after its end, is not bash.
      commandFor: async (_, text) =>
        /^#!(?!.*\b(?:ba|da)?sh\b)|^#compdef|^(?:exit(?: \d+)?|exec .*)\n+[^\n#]/m.test(text.replace(/(?<=\n)#!/g, "#"))
          ? undefined
          : ["bash", "-O", "extglob", "-n"],
    },
  ],
};
