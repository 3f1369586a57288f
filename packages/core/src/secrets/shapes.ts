/** What stands in for a secret. */
export const masked = "[masked]";

export const alternatives = (...patterns: RegExp[]): string => `(?:${patterns.map(({ source }) => source).join("|")})`;

// Every pattern here either fails within a bounded number of characters or consumes what it scanned,
// which keeps masking linear in the length of the text.

/** Colour codes and escapes end in a letter or digit, yet a word starts after them. */
const wordStart = `(?<=${alternatives(/^/, /[^A-Za-z0-9]/, /\\[nrt]/, /\[[\d;]{0,16}m/, /%[0-9A-F]{2}/)})`;

const vendorPrefixes = alternatives(
  /sk-[\w-]{20}/, // OpenAI, Anthropic and the many that imitate them
  /[sr]k_(?:live|test)_\w{16}/, // Stripe
  /whsec_\w{24}/,
  /gh[pousr]_\w{30}/, // GitHub
  /github_pat_\w{30}/,
  /gl(?:pat|dt|rt|ptt|cbt)-[\w-]{20}/, // GitLab
  /(?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}/, // AWS
  /AIza[\w-]{35}/, // Google
  /GOCSPX-[\w-]{24}/,
  /ya29\.[\w-]{20}/,
  /x(?:ox[abeoprs]|app)-[\w-]{16}/, // Slack
  /SG\.[\w-]{20,24}\.[\w-]{32}/, // SendGrid
  /pypi-AgE[\w-]{32}/,
  /(?:npm|hf|gsk|r8|sbp|ntn|lin_api|shp(?:at|ca|pa|ss)|do[opr]_v1)_[A-Za-z0-9]{30}/,
  /(?:xai|pplx)-[A-Za-z0-9]{40}/,
  /(?:dckr_pat|sb_secret|sntry[su]|glsa)_[\w-]{24}/,
  /hv[sb]\.[\w-]{24}/, // Vault
  /dapi[0-9a-f]{32}/, // Databricks
  /AGE-SECRET-KEY-1[A-Z0-9]{50}/,
);
const vendorKey = new RegExp(String.raw`${wordStart}${vendorPrefixes}[\w-]*`, "g");
/** Names such as `sk-learn-compatible-estimators` share a prefix with keys. */
const slug = /^sk-[a-z_-]+\d{0,3}$/;

const keyLabel = "[A-Z0-9 ]{0,24}PRIVATE KEY(?: BLOCK)?-----";

const keyBody = String.raw`[\s\S]{0,16384}?(?=-----(?:BEGIN|END) )`;
const privateKeyStart = new RegExp(`-----BEGIN ${keyLabel}`, "g");
const closedBlock = new RegExp(`${keyBody}(-----END ${keyLabel})?`, "y");
/** Without its closing line, as in output that was cut, a block is the key material that follows. */
const keyLines = /(?:(?:\s|\\[rn]){1,80}[A-Za-z0-9+/=]{16,}){1,256}/y;

const webToken = /eyJ[\w-]{8,}(\.[\w-]+\.[\w-]+(?:\.[\w-]+){0,2})?/g;
const webhook = /(hooks\.slack\.com\/services\/|discord(?:app)?\.com\/api\/webhooks\/)([\w/-]{20,})/g;

function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

function maskPrivateKeys(text: string): string {
  let result = "";
  let copiedTo = 0;
  for (const start of text.matchAll(privateKeyStart)) {
    if (start.index < copiedTo) continue;
    const bodyStart = start.index + start[0].length;
    const block = matchAt(closedBlock, text, bodyStart);
    const body = block?.[1] ? block : matchAt(keyLines, text, bodyStart);
    if (!body) continue;
    result += text.slice(copiedTo, start.index) + masked;
    copiedTo = bodyStart + body[0].length;
  }
  return result + text.slice(copiedTo);
}

export const maskWebTokens = (text: string): string =>
  text.replace(webToken, (token, signedPart) => (signedPart ? masked : token));

/** A key for a vendor's test mode is a real one, whatever its prefix says. */
const withoutMode = (key: string) => key.replace(/^[sr]k_test_/, "");

/** Masks the keys that can be told by their own form, whatever stands around them. */
export function maskKeys(text: string, spare: (key: string) => boolean): string {
  return maskPrivateKeys(text)
    .replace(vendorKey, (key) => (slug.test(key) || spare(withoutMode(key)) ? key : masked))
    .replace(webhook, (whole, start, key) => (spare(key) ? whole : start + masked));
}
