/**
 * Each family, the words by which its models' ids start, and other names that people give it. A family is who trained
 * the model, whoever serves it. Derived models come before their bases, as in `deepseek-r1-distill-qwen`.
 */
const families: Record<string, string[]> = {
  deepseek: ["deepseek"],
  anthropic: ["claude", "opus", "sonnet", "haiku", "fable", "mythos"],
  google: ["gemini", "gemma", "codegemma"],
  qwen: ["qwen", "qwq", "codeqwen", "alibaba"],
  mistral: ["mixtral", "codestral", "devstral", "magistral", "ministral"],
  meta: ["llama", "codellama"],
  xai: ["grok"],
  moonshot: ["kimi"],
  zhipu: ["glm", "chatglm"],
  minimax: [],
  cohere: ["command", "aya"],
  microsoft: ["phi"],
  ibm: ["granite"],
  amazon: ["nova"],
  huggingface: ["smollm"],
  openai: ["gpt", "chatgpt", "codex"],
};

const openaiReasoningModel = /^o\d(?:-|$)/;

/** The vendor family of a model id or an agent's name, such as `us.anthropic.claude-opus-4-8`, `qwen3:8b` or `codex`. */
export function familyOf(model: string): string | undefined {
  // What stands before a slash is a host or an uploader.
  const id = model.toLowerCase().replace(/^.*\//, "");
  if (openaiReasoningModel.test(id)) return "openai";
  const words = id.split(/[^a-z]+/);
  return Object.entries(families).find(([family, marks]) =>
    [family, ...marks].some((mark) => words.includes(mark)),
  )?.[0];
}

/** One spelling for a family that a user named, so that "Claude" and "anthropic" do not pass for two. */
export function canonicalFamily(name: string): string {
  const word = name.trim().toLowerCase();
  return Object.entries(families).find(([, marks]) => marks.includes(word))?.[0] ?? word;
}
