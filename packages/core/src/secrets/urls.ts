import { isPlaceholder, looksGenerated, type Spare } from "./names.ts";
import { masked } from "./shapes.ts";

/** What follows a scheme, up to the end of the word or the next URL. */
const afterScheme = /:\/\/((?:(?!:\/\/)[^\s"'<>`]){1,1024})/g;
const host = /^(?:[\w.-]{0,255}|\[[\da-f:]{2,45}\])(?=$|[^\w.@-])/i;
/** An `@` after this belongs to the path or the query. */
const wholeHost = /^(?:localhost|[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}|[\w-]{1,63}(?=:\d))(?::\d{1,5})?[/?#,]/;
const portAndPath = /^\d{1,5}[/?#,]/;
/** A drive letter or an IPv6 address has a colon too. */
const notLogin = /^(?:[A-Za-z]:[/\\]|\[[\da-f]{0,4}:)/;
const localHost =
  /^(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\]|(?:.*\.)?(?:example(?:\.\w+)?|test|invalid|localhost))$/;

interface Login {
  user: string;
  password?: string;
  /** From the host on. */
  rest: string;
}

/** A password that was not escaped may hold `@` and `/`, so it ends at the last `@` that a host can follow. */
function endOfPassword(text: string, start: number): number {
  let end = -1;
  for (let at = text.indexOf("@", start); at !== -1; at = text.indexOf("@", at + 1)) {
    const after = text.slice(at + 1, at + 300);
    const isInPath = text[at - 1] === "/" && end !== -1;
    if (!isInPath && !after.startsWith("sha256:")) end = at;
    if (wholeHost.test(after)) break;
  }
  return end;
}

function loginIn(text: string): Login | undefined {
  if (!text.includes("@") || notLogin.test(text)) return undefined;
  const colon = text.search(/[:/?#]/);
  const user = text.slice(0, colon);
  const end = text[colon] === ":" ? endOfPassword(text, colon) : -1;
  const password = text.slice(colon + 1, end);
  const isPath = portAndPath.test(password) || (user.includes("@") && password.includes("/"));
  if (end > colon + 1 && !isPath) return { user, password, rest: text.slice(end + 1) };
  const [start, name = ""] = /^([^:/?#@]*):?@/.exec(text) ?? [];
  return start === undefined ? undefined : { user: name, rest: text.slice(start.length) };
}

export const passwordsInUrls = (text: string): string[] =>
  [...text.matchAll(afterScheme)].flatMap(([, url = ""]) => loginIn(url)?.password ?? []);

/** With `sparesLocal`, a password that a person chose for a service on the reader's own machine is left. */
export function maskUrls(text: string, spare: Spare, sparesLocal: boolean): string {
  function hide(whole: string): string {
    const login = loginIn(whole);
    if (!login) return whole;
    const { user, password, rest } = login;
    const shownUser = looksGenerated(user) && !spare(user) ? masked : user;
    if (password === undefined) return shownUser + whole.slice(user.length);
    const isLocal = sparesLocal && !looksGenerated(password) && localHost.test(host.exec(rest)?.[0] ?? "");
    const isHarmless = isLocal || isPlaceholder(password) || spare(password);
    return isHarmless && shownUser === user ? whole : `${shownUser}:${masked}@${rest}`;
  }
  return text.replace(afterScheme, (_, url) => `://${hide(url)}`);
}
