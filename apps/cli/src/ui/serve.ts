import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { messageOf } from "@crossexamine/core";
import { openLedger } from "@crossexamine/ledger";
import { chooseSeat } from "@crossexamine/seats";
import { knownSeats } from "@crossexamine/supervisor/seats";
import { startServer } from "@crossexamine/web";
import open from "open";
import { openPlace } from "../instructions/place.ts";
import { checkPermissions } from "../instructions/run-check.ts";
import { printLines, warn } from "../io/print.ts";
import { ledgerFolder } from "../place.ts";
import { type Grant, servicesFor } from "./services.ts";

export interface UiOptions extends Grant {
  port?: number;
  open: boolean;
}

/** How long cancelled runs get to store what they have. The watchdog ends whatever is left as the process exits. */
const graceMs = 5000;

const interrupted = () =>
  new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, resolve);
  });

export async function serve({ port, open: opensBrowser, ...grant }: UiOptions): Promise<void> {
  checkPermissions(grant);
  if (grant.seat !== undefined) chooseSeat(knownSeats(), grant);
  const place = await openPlace(grant.dir, grant);
  const ledger = openLedger(ledgerFolder(place.repository), { create: false });
  const pageFolder = fileURLToPath(new URL("page", import.meta.url));
  const server = await startServer({ services: servicesFor(grant, place, ledger), pageFolder, port });

  const interruption = interrupted();
  printLines([server.url]);
  process.stderr.write("Whoever has this address can use this page from this machine. Ctrl-C stops it.\n");
  if (opensBrowser) open(server.oneTimeUrl).catch((error) => warn(`No browser was opened: ${messageOf(error)}`));

  await interruption;
  await Promise.race([server.close(), sleep(graceMs)]);
  ledger.close();
  process.exit();
}
