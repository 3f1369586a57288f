import { words } from "../commands/arguments.ts";

/** The labels of a Markdown code block that holds commands. People also draw diagrams under the `loose` ones. */
export const shellLabels = {
  loose: words("sh bash shell console"),
  strict: words("zsh shell-session shellscript terminal fish powershell pwsh cmd"),
};

export const isShellScript = (path: string, text: string): boolean => path.endsWith(".sh") || /^#!.*sh\b/.test(text);
