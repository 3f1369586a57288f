// Local storage belongs to this port alone, survives a reload, and serves a Case that is opened in a new tab.
const storageName = "token";

let token = "";

const fragment = () => new URLSearchParams(location.hash.slice(1));

export const holdsKey = (): boolean => /^#(?:token|ticket)=/.test(location.hash);

export const headersFor = (key = token) => ({ authorization: `Bearer ${key}`, "content-type": "application/json" });

async function redeem(ticket: string): Promise<string | undefined> {
  const response = await fetch("/api/token", { method: "POST", headers: headersFor(ticket), body: "{}" });
  return response.ok ? (await response.json()).token : undefined;
}

/** Takes the token out of the address bar, from where it could be copied along with a link. */
export async function adoptKey(): Promise<void> {
  const given = holdsKey() ? fragment() : undefined;
  if (given) history.replaceState(null, "", "/#/turns");
  const ticket = given?.get("ticket");
  token = (ticket ? await redeem(ticket).catch(() => "") : given?.get("token")) ?? "";
  token = remember(storageName, token);
}

/** Stores the value if there is one, and returns what is stored. A browser may forbid storage. */
export function remember(name: string, value = ""): string {
  try {
    if (value) localStorage.setItem(name, value);
    return localStorage.getItem(name) ?? value;
  } catch {
    return value;
  }
}
