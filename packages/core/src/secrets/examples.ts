import { isSecretName, looksGenerated } from "./names.ts";

/** The defaults of local services, which are also words that test output is full of. */
const stockValue =
  /^(?:postgres(?:ql)?|mysql|mariadb|mongodb|rabbitmq|minioadmin|password|secret|example|testing|default|changeme|changeit|localhost|development|production|passed|failed)$/i;

export const isStockValue = (value: string): boolean => stockValue.test(value);

const tellingWord =
  /example|placeholder|(?<![a-z])(?:sample|dummy|fake|mock|test|demo|foo|your|insecure|change[-_]?(?:me|this))/i;
const filler = /abcdef|123456|(.)\1{5}/i;

export const hasFiller = (value: string): boolean => filler.test(value);

/** The value says of itself that somebody made it up. */
export const isMadeUp = (value: string): boolean =>
  isStockValue(value) || tellingWord.test(value) || (hasFiller(value) && !looksGenerated(value));

const shortWord = /^[A-Za-z]{1,5}$/;
const mentionsSecret = /\b(?:password|secret|key|token)\b/i;

/** What source code assigns to a secret's name without giving one away: an example, a label, or another name. */
export const isExample = (value: string): boolean =>
  isMadeUp(value) ||
  shortWord.test(value) ||
  isSecretName(value) ||
  (value.includes(" ") && mentionsSecret.test(value));
