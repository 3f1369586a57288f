import { familyOf, type Seat } from "@crossexamine/seats";

const hidden = "[name removed]";

const products = "Claude|ChatGPT|GPT|Codex|Gemini|Gemma|Grok|Qwen|DeepSeek|Llama|Mistral|Kimi|GLM|SmolLM";
const makers = "Anthropic|OpenAI|Google(?: DeepMind)?|DeepMind|xAI|Meta|Alibaba(?: Cloud)?|Mistral AI|Hugging Face";
const edition = String.raw`(?:[ -]?\d+(?!\d)(?:\.\d+(?!\d))?o?|[ -](?:Opus|Sonnet|Haiku|Pro|Flash|Code|CLI)){0,9}`;
/** Not a piece of a path, a package or an identifier, such as `CLAUDE.md` or `@openai/codex`. */
const wordStart = String.raw`(?<![\w./@-])`;
const wordEnd = String.raw`(?![\w/-]|\.\w)`;
const product = `${wordStart}(?:${products})${edition}${wordEnd}`;
const name = `(?:(?:${makers})['’]s )?(?:${product}|(?:${makers})${wordEnd})`;

const speaksOfItself = String.raw`(?:^|[.!?]\s+)(?:Speaking as|As)(?: an?)?|\bI(?: am|['’]m)(?: an?)?|\bmy name is`;
const namesItsMaker = String.raw`(?:\b(?:AI|model|assistant|I was)|removed\],?)(?: (?:made|built|created|trained|developed))? (?:by|from)`;
const signs = String.raw`^[ \t]*[—–-]{1,2}(?= ?${name}[ \t]*$)`;
const selfIdentifications = [speaksOfItself, namesItsMaker, signs].map(
  (lead) => new RegExp(`((?:${lead}) ?)${name}`, "gim"),
);
const productMention = new RegExp(product, "g");

/**
 * A seat's text without what would tell a reader who wrote it. A model that the question names is its subject, and
 * goes only where the writer speaks of itself.
 */
export function blind(text: string, { family, model }: Seat, question: string): string {
  const isSubject = (words: string) => question.toLowerCase().includes(words.toLowerCase());
  const isDistinctive = model !== undefined && /\d/.test(model) && !isSubject(model);
  const withoutId = isDistinctive ? text.replaceAll(model, hidden) : text;
  return selfIdentifications
    .reduce((result, pattern) => result.replace(pattern, `$1${hidden}`), withoutId)
    .replace(productMention, (mention) => {
      const firstWord = mention.replace(/[^A-Za-z].*/, "");
      return familyOf(mention) === family && !isSubject(firstWord) ? hidden : mention;
    });
}
