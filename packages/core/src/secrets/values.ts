import { isMadeUp, isStockValue } from "./examples.ts";
import { shortestKnownValue } from "./known.ts";
import { isPlaceholder, isSecretName, looksGenerated, mixesLettersAndDigits } from "./names.ts";
import { passwordsInUrls } from "./urls.ts";

const secretWord = /(?:^|_)(?:SECRETS?|PASSWORD|PASSWD|PASS|PW|TOKEN|CREDENTIALS?|COOKIE|SALT|PEPPER|MNEMONIC)(?:_|$)/i;
const describesSecret = /_(?:FILE|PATH|DIR|URL|URI|NAME|TYPE|ENV|HELPER|COMMAND|LIMIT|TTL|LENGTH)$/i;
const notSecret = /^(?:OLD)?PWD$|^GIT_CONFIG_KEY|PUBLIC_KEY$|CACHE_KEY$/i;
function holdsSecret(name: string, value: string): boolean {
  if (notSecret.test(name) || describesSecret.test(name)) return false;
  if (/_KEY$/i.test(name) && !/(?:API|ACCESS|SECRET|PRIVATE)_KEY$/i.test(name)) return looksGenerated(value);
  return isSecretName(name) || secretWord.test(name);
}

const isWorthMasking = (value: string) =>
  value.length >= shortestKnownValue && !isPlaceholder(value) && !isStockValue(value);

const secretsOf = (name: string, value: string): string[] =>
  [...(holdsSecret(name, value) ? [value.trim()] : []), ...passwordsInUrls(value)].filter(isWorthMasking);

/** The values of the variables whose names look secret, and the passwords inside any variable that is a URL. */
export function secretValues(env: Readonly<Record<string, string | undefined>>): string[] {
  return [...new Set(Object.entries(env).flatMap(([name, value = ""]) => secretsOf(name, value)))];
}

const settingName =
  /(?:^|_)(?:ENV|ENVIRONMENT|MODE|STAGE|HOST(?:NAME)?|DOMAIN|PORT|REGION|ZONE|TZ|TIMEZONE|LANG|LOCALE|NAME|TITLE|DB|DATABASE|SCHEMA|TABLE|BUCKET|QUEUE|MODEL|VERSION|IMAGE|TAG|BRANCH|LEVEL|DRIVER|ENGINE|PROVIDER|TYPE|FORMAT|CHARSET|COLLATION|ALGORITHM|FILE|PATH|DIR|ROOT|MODULE|PREFIX|OPTIONS|OPTS|FLAGS|ARGS|DEBUG)S?$|PUBLIC/i;
const settingValues = [
  // A number or a time, a host, and an e-mail address.
  /^[\d.:_TZ-]{1,11}[a-z]{0,3}$/,
  /^(?:[\w.+-]{1,64}@)?(?:[\w.-]{1,255}\.(?:[a-z]{2,16}|\d{1,3})|[\w-]{1,63}(?=:))(?::\d{1,5})?$/,
  // A path, a reference, a list, and a few words.
  /^[$~./]|^[a-z_.-]{1,64}\/|[\s,]|\$\{/,
];
/** Even a plain word is more likely a secret than a setting under these. */
const vagueName =
  /(?<!SORT|PRIMARY|PARTITION|CACHE|ROUTING|COUNTRY|CURRENCY|LANGUAGE)_(?:KEY|CODE|PIN|SEED|LICENSE|PHRASE)$/i;

/** Under a name that gives nothing away, what is no ordinary setting may be a secret. */
function possibleSecretsOf(name: string, value: string): string[] {
  if (settingName.test(name) || value.length > 4096) return [];
  if (value.includes("://")) return value.split(/[/:@?&=.#]/).filter(looksGenerated);
  if (looksGenerated(value) || vagueName.test(name)) return [value];
  if (settingValues.some((pattern) => pattern.test(value))) return [];
  return value.length >= (mixesLettersAndDigits(value) ? 8 : 16) ? [value] : [];
}

export interface FileValue {
  value: string;
  /** Its name or its form says that it is a secret, and it does not look made up. */
  isCertain: boolean;
}

/** Of the names and values in a file that keeps secrets, the values to mask. Settings such as `NODE_ENV=test` are not. */
export function valuesInFile(pairs: readonly (readonly [name: string, value: string])[]): FileValue[] {
  return pairs.flatMap(([spelled, value]) => {
    const name = spelled.replace(/(?<=[a-z])(?=[A-Z])|[.-]/g, "_");
    const possible = possibleSecretsOf(name, value).filter(isWorthMasking);
    return [
      ...secretsOf(name, value).map((each) => ({ value: each, isCertain: !isMadeUp(each) })),
      ...possible.map((each) => ({ value: each, isCertain: looksGenerated(each) && !isMadeUp(each) })),
    ];
  });
}
