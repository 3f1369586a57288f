import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { codeOf, InputError, messageOf } from "@crossexamine/core";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { createKeys, type Keys, ownPageOnly, smallJsonOnly, strictHeaders } from "./guards.ts";
import { pageRoutes } from "./page-files.ts";
import { problemOf, Refusal, statusOf } from "./problems.ts";
import { sendJson } from "./respond.ts";
import { ledgerRoutes } from "./routes/ledger.ts";
import { runRoutes } from "./routes/runs.ts";
import { createRuns, type Runs } from "./runs/runs.ts";
import type { Services } from "./services.ts";

export interface ServerOptions {
  services: Services;
  /** Where the built page lies. */
  pageFolder: string;
  /** Default: a free one. */
  port?: number;
}

export interface RunningServer {
  /** It holds the token. */
  url: string;
  /** Works once. Use it wherever others could read the address, as on a browser's command line. */
  oneTimeUrl: string;
  /** Stops answering, cancels every run, and waits until they have ended. */
  close(): Promise<void>;
}

function createApp({ services, pageFolder }: ServerOptions, keys: Keys, runs: Runs, port: () => number): Hono {
  return new Hono()
    .use(strictHeaders, ownPageOnly(port), (context, next) => {
      context.header("cache-control", "no-store");
      return next();
    })
    .route("/", pageRoutes(pageFolder))
    .post("/api/token", smallJsonOnly, keys.redeem)
    .use("/api/*", keys.requireToken, smallJsonOnly)
    .get("/api/session", (context) => sendJson(context, services.session()))
    .route("/api", ledgerRoutes(services))
    .route("/api", runRoutes(services, runs))
    .all("*", () => {
      throw new Refusal(404, "There is nothing at this address", "Open the address that cx ui printed.");
    })
    .onError((error, context) => context.json(problemOf(error, services.secrets()), statusOf(error)));
}

/** Serves the page and its API on 127.0.0.1. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const [keys, runs] = [createKeys(), createRuns(options.services.secrets)];
  let port = options.port ?? 0;
  const app = createApp(options, keys, runs, () => port);
  // The seats' clients use the global Request and Response, which the adapter would replace.
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  await once(server.listen(port, "127.0.0.1"), "listening").catch((cause: unknown) => {
    const why = codeOf(cause) === "EADDRINUSE" ? "it is in use" : messageOf(cause);
    throw new InputError(`Cannot listen on port ${port}: ${why}`, "Leave out --port to take a free one.", { cause });
  });
  const bound = server.address() as AddressInfo;
  port = bound.port;

  return {
    url: `http://${bound.address}:${port}/#token=${keys.token}`,
    oneTimeUrl: `http://${bound.address}:${port}/#ticket=${keys.ticket}`,
    async close() {
      server.close().closeAllConnections();
      await runs.cancelAll();
    },
  };
}
