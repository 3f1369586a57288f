export const number = (count: number): string => count.toLocaleString("en");

export const counted = (count: number, noun: string): string => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

/** `tests_pass` as "tests pass". */
export const words = (code: string): string => code.replaceAll("_", " ");

export const sentence = (text: string): string => text.replace(/[^.?!]$/, "$&.");

export function duration(ms: number): string {
  if (ms > 0 && ms < 950) return `${Math.max(0.1, ms / 1000).toFixed(1)} s`;
  const seconds = Math.max(0, Math.round(ms / 1000));
  return seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

export const moment = (iso: string): string =>
  new Date(iso).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });

export const clock = (iso: string): string => new Date(iso).toLocaleTimeString("en", { hour12: false });

export function ago(iso: string, now: number): string {
  const minutes = Math.floor((now - Date.parse(iso)) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${minutes} min ago`;
  if (minutes < 24 * 60) return `${Math.floor(minutes / 60)} h ago`;
  return new Date(iso).toLocaleDateString("en", { dateStyle: "medium" });
}

export const brief = (text: string, most = 200): string => (text.length > most ? `${text.slice(0, most)}…` : text);
