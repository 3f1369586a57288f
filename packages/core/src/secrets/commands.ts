import { once } from "../once.ts";
import { isPlaceholder, type Spare, secretNameEnding } from "./names.ts";
import { masked } from "./shapes.ts";

/** What parts two words, on a command line or in a list of them that a program printed. */
const space = String.raw`(?:[ \t]{1,8}(?:\\\n[ \t]{0,16})?|\\?["'], {0,2}\\?["'])`;
const spaceOrNone = `(?:${space}|=)?`;
/** Further words of the same command. */
const words = String.raw`(?:\\\n|[^\n;|&]){0,256}?`;
const word = String.raw`'[^'\n]{1,256}'|"[^"\n]{1,256}"|\\"[^"\n\\]{1,256}\\"|[^\s\x00-\x1f"'\x60;|&\\]{1,256}`;
const flag = (name: string) => `${words}${space}${name}`;

/** The programs that take a password among their arguments, each with what stands between its name and the password. */
const passwordArguments: [programs: string, before: string][] = [
  [String.raw`mysql\w{0,8}|mariadb[\w-]{0,8}|7z[az]?|(?:un)?rar`, flag("-p(?!rint|ath|rune|erm)")],
  ["sshpass", `(?:${space}-v)?${space}-p${spaceOrNone}`],
  ["docker|podman|nerdctl|buildah|skopeo|helm|oras|crane|az|oc|cf", `${flag("login")}${flag("-p")}${spaceOrNone}(?!-)`],
  ["(?:redis|valkey|keydb)-(?:cli|benchmark)", flag(`(?:-a|--pass|AUTH|auth)${space}`)],
  ["redis-server", flag(`--(?:requirepass|masterauth)${space}`)],
  ["mongo(?:sh|dump|restore|export|import)?|cqlsh", flag(`-p${space}(?!-)`)],
  ["sqlcmd|bcp|ipmitool|mosquitto_[ps]ub|(?:un)?zip", flag(`-P${spaceOrNone}(?!-)`)],
  ["ldap(?:search|add|modify|delete|passwd|whoami)", flag(`-w${spaceOrNone}`)],
  ["keytool|jarsigner", flag(`-[a-z]{0,4}storepass${space}`)],
  ["keytool|jarsigner", flag(`-[a-z]{0,4}keypass${space}`)],
  ["openssl", flag(`(?:["']?pass:|-k${space})`)],
  ["htpasswd", String.raw`${space}-[A-Za-z]{0,4}b[A-Za-z]{0,4}(?:${space}[^\s"']{1,256}){1,2}${space}`],
  ["smbclient|rpcclient", flag(String.raw`-U${spaceOrNone}["']?[^\s%]{1,128}%`)],
  [
    "curl|wget|https?|xh",
    flag(String.raw`(?:-[a-zA-Z]{0,4}[uU]|-a|--(?:proxy-)?user|--auth)${spaceOrNone}["']?[^\s:"'/]{1,128}:(?!//)`),
  ],
  ["config(?:ure)?", String.raw`${space}set${space}[^\s"']{0,128}${secretNameEnding}${space}`],
  ["secret", `${space}set${flag(`(?:-b|--body)${space}`)}`],
  [
    "echo",
    String.raw`(?:${space}-n)?${space}(?=(?:${word}) {0,4}\|[^\n;|&]{0,256}(?:--password-stdin|--with-token|sudo -S))`,
  ],
];

/** After these, a program's name is only the name of a package or a container. */
const commandStart = String.raw`(?<![\w.-]|(?:-pl?|--package|--name) )`;
/** `docker run --rm mysql -p 80:80` publishes a port. */
const port = /^(?:\d{2,5}|(?:[\d.]{1,15}:){1,2}\d{1,5}(?:\/\w{3})?)$/;

const namesAny = new RegExp(
  String.raw`\b(?:${passwordArguments.map(([programs]) => programs).join("|")})(?=[ \t"'\\])`,
  "g",
);

/** Each is compiled only once a text names its program. */
const rules = passwordArguments.map(([programs, before]) => ({
  cue: new RegExp(`^(?:${programs})$`),
  pattern: once(() => new RegExp(String.raw`(${commandStart}(?:${programs})(?=[ \t"'\\])${before})(${word})`, "g")),
}));

/** Masks the passwords that only the program whose arguments they are gives away. */
export function maskCommands(text: string, spare: Spare): string {
  function hide(whole: string, start: string, argument: string): string {
    const mark = /^\\?["']/.exec(argument)?.[0] ?? "";
    const value = argument.slice(mark.length, argument.length - mark.length);
    // In a printed list, the quote after a flag closes that flag.
    const isNoValue = /^[,\]]/.test(value) || port.test(value);
    return isNoValue || isPlaceholder(value) || spare(value) ? whole : start + mark + masked + mark;
  }
  const named = [...new Set(text.match(namesAny))];
  return rules
    .filter(({ cue }) => named.some((program) => cue.test(program)))
    .reduce((result, { pattern }) => result.replace(pattern(), hide), text);
}
