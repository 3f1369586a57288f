import { isPlaceholder, isSecretName, looksGenerated } from "./secret-names.ts";

/** Masking anything shorter would blank out ordinary words and numbers. */
export const shortestKnownValue = 6;

const secretWord = /(?:^|_)(?:SECRETS?|PASSWORD|PASSWD|PASS|TOKEN|CREDENTIALS?|COOKIE)(?:_|$)/i;
const describesSecret = /_(?:FILE|PATH|DIR|URL|URI|NAME|TYPE|ENV|HELPER|COMMAND|LIMIT|TTL|LENGTH)$/i;
const notSecret = /^(?:OLD)?PWD$|^GIT_CONFIG_KEY|PUBLIC_KEY$|CACHE_KEY$/i;
/** The defaults of local services, which are also words that test output is full of. */
const stockValue = /^(?:postgres|password|secret|example|testing|default|changeme|localhost|development)$/i;
const urlPassword = /:\/\/[^\s/:@]*:([^\s/]+)@/;

function holdsSecret(name: string, value: string): boolean {
  if (notSecret.test(name) || describesSecret.test(name)) return false;
  if (/_KEY$/i.test(name) && !/(?:API|ACCESS|SECRET|PRIVATE)_KEY$/i.test(name)) return looksGenerated(value);
  return isSecretName(name) || secretWord.test(name);
}

/** The values of the variables whose names look secret, and the passwords inside any variable that is a URL. */
export function secretValues(env: Readonly<Record<string, string | undefined>>): string[] {
  const values = Object.entries(env)
    .map(([name, value = ""]) => (holdsSecret(name, value) ? value.trim() : (urlPassword.exec(value)?.[1] ?? "")))
    .filter((value) => value.length >= shortestKnownValue && !isPlaceholder(value) && !stockValue.test(value));
  return [...new Set(values)];
}
