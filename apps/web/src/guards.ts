import { randomBytes, timingSafeEqual } from "node:crypto";
import type { Context, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { secureHeaders } from "hono/secure-headers";
import { Refusal } from "./problems.ts";

const [self, none] = [["'self'"], ["'none'"]];

/** With Trusted Types required and no policy allowed, the browser itself refuses to parse a string as markup. */
export const strictHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: none,
    scriptSrc: self,
    styleSrc: self,
    imgSrc: self,
    connectSrc: self,
    baseUri: none,
    formAction: none,
    frameAncestors: none,
    requireTrustedTypesFor: ["'script'"],
    trustedTypes: none,
  },
  xFrameOptions: "DENY",
  strictTransportSecurity: false,
});

/** The Host check defeats DNS rebinding, and the Origin check every other page in the browser. */
export function ownPageOnly(port: () => number): MiddlewareHandler {
  return (context, next) => {
    const { host = "", origin } = context.req.header();
    const own = ["127.0.0.1", "localhost"].map((name) => new URL(`http://${name}:${port()}`).host);
    if (own.includes(host) && (origin === undefined || origin === `http://${host}`)) return next();
    throw new Refusal(403, "This server answers only its own page", "Open the address that cx ui printed.");
  };
}

const newSecret = () => randomBytes(32).toString("base64url");

function presents(context: Context, secret: string): boolean {
  const [given, wanted] = [Buffer.from(context.req.header("authorization") ?? ""), Buffer.from(`Bearer ${secret}`)];
  return given.length === wanted.length && timingSafeEqual(given, wanted);
}

const locked = () => new Refusal(401, "This page has no key to the running cx ui", "Open the address that it printed.");

/**
 * The token travels in a header, never in a cookie, which every other port of this host would be sent too.
 * A browser's command line is visible to all users of the machine, so it gets a ticket that buys the token once.
 */
export function createKeys() {
  const [token, ticket] = [newSecret(), newSecret()];
  let isRedeemed = false;

  const requireToken: MiddlewareHandler = (context, next) => {
    if (presents(context, token)) return next();
    throw locked();
  };

  function redeem(context: Context): Response {
    if (isRedeemed || !presents(context, ticket)) throw locked();
    isRedeemed = true;
    return context.json({ token });
  }

  return { token, ticket, requireToken, redeem };
}

export type Keys = ReturnType<typeof createKeys>;

const smallBody = bodyLimit({
  maxSize: 1024 * 1024,
  onError() {
    throw new Refusal(413, "The request is larger than 1 MiB", "Shorten the text, or use the command line.");
  },
});

export const smallJsonOnly: MiddlewareHandler = (context, next) => {
  if (context.req.method === "GET") return next();
  if (/^application\/json\s*(?:;|$)/i.test(context.req.header("content-type") ?? "")) return smallBody(context, next);
  throw new Refusal(415, "The request is not JSON", "Send it as application/json.");
};

export function bodyOf(context: Context): Promise<unknown> {
  return context.req.json().catch(() => {
    throw new Refusal(400, "The request is not valid JSON", "Send one JSON object.");
  });
}
