import { basename, dirname } from "node:path";
import { InputError } from "@crossexamine/core";
import { inspectInstall } from "@crossexamine/installer";
import { requireCommitted } from "@crossexamine/instructions/internal";
import type { Ledger } from "@crossexamine/ledger";
import { publicKeyIn } from "@crossexamine/ledger/bundle";
import { howToAddSeat } from "@crossexamine/seats";
import { userSettingsPath } from "@crossexamine/settings";
import { knownSeats, knownSecrets } from "@crossexamine/supervisor/seats";
import type { Services } from "@crossexamine/web";
import { runAsk } from "../ask/run.ts";
import { verifyChanges } from "../examine/verify.ts";
import { type InstructionPlace, openPlace } from "../instructions/place.ts";
import { runInstructionCheck } from "../instructions/run-check.ts";
import { checkPreview, runRepair } from "../instructions/run-repair.ts";
import { runProve } from "../prove/run.ts";
import { makeBundle } from "../replay/create-bundle.ts";
import { describeReview } from "../replay/describe.ts";
import { runReplay } from "../replay/run.ts";
import { runReview } from "../review/run.ts";
import { turnOf } from "./turn.ts";

/** What the command line settled, which the page cannot change. */
export interface Grant {
  dir?: string;
  repo?: string;
  target?: string;
  execute?: boolean;
  allowNetwork?: boolean;
  timeout?: number;
  seat?: string;
  model?: string;
}

/** The commands' own run functions, bound to one place. What was granted is spread last, so that it always wins. */
export function servicesFor(grant: Grant, place: InstructionPlace, ledger: Ledger): Services {
  const { seat, model, timeout } = grant;
  const settled = { repo: place.folder, seat, model, timeout, via: "ui" };
  const seats = knownSeats();
  const secrets = knownSecrets(seats);
  // A project remembers what it has read, and the files change while the page is open.
  const placeNow = () => openPlace(grant.dir, grant);

  return {
    ledger,
    secrets: () => secrets,
    session: () => ({
      project: basename(place.project.root),
      isRepository: place.repository !== undefined,
      target: place.selection.target,
      execute: grant.execute === true,
      allowNetwork: grant.allowNetwork === true,
      seat,
      seats: seats.map(({ name }) => name),
      howToAddSeat,
      hasHook: inspectInstall({ env: process.env, repositoryRoot: place.repository?.root }).some(
        ({ installations }) => installations.length > 0,
      ),
      publicKeyFile: publicKeyIn(dirname(userSettingsPath(process.env))),
    }),
    turnOf: (stored) => turnOf(stored, secrets),
    bundle: async (caseId) => (await makeBundle(caseId, settled)).archive,
    verify: async (request, control) => ({ report: await verifyChanges(place, { ...request, timeout }, control) }),
    prove: (request, control) => runProve({ ...request, ...settled }, control),
    review: (request, control) => runReview({ ...request, ...settled }, control),

    async replay({ caseId, rerun }, control) {
      const [replayed] = await runReplay(caseId, { rerun, ...settled }, control);
      if (!replayed) throw new InputError(`Case ${caseId} is no longer in the ledger`, "Reload the page.");
      const [headline = ""] = describeReview(replayed.review);
      return { review: { ...replayed.review, headline }, rerun: replayed.rerun };
    },

    scan({ execute, withSeat }, control) {
      const narrowed = {
        ...(!execute && { execute: false, allowNetwork: false }),
        ...(!withSeat && { seat: undefined }),
      };
      return runInstructionCheck({ ...grant, ...narrowed }, control);
    },

    async previewRepair({ withSeat }, control) {
      const { repair, failure } = await runRepair(await placeNow(), withSeat ? { seat, model } : {}, control);
      return {
        repair,
        failure,
        requireCommitted: async () => requireCommitted((await placeNow()).project, repair.patch),
        revalidate: async () => void (await checkPreview(await placeNow(), repair.patch)),
        apply: async () => void (await runRepair(await placeNow(), { apply: true, previewed: repair.patch })),
      };
    },

    ask: ({ question, framing, sameFamily, unfinished }, control) =>
      runAsk(
        {
          question,
          sameFamily,
          unfinished,
          model,
          repo: place.folder,
          seat: seat === undefined ? [] : [seat],
          async agreeOnFraming(council) {
            if (framing === undefined) await council.frame();
            return framing;
          },
        },
        control,
      ),
  };
}
