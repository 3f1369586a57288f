import { randomUUID } from "node:crypto";
import type { RepairView } from "../api.ts";
import { problemOf, Refusal } from "../problems.ts";
import type { Preview, Services } from "../services.ts";
import type { Work } from "./runs.ts";

interface Held {
  preview: Preview;
  view: RepairView;
}

/** Holds the one patch that the user was shown. The page can name it, and can never send a patch of its own. */
export function createRepairDesk(services: Services) {
  let current: Held | undefined;

  function held(id: string, ...states: RepairView["state"][]): Held {
    if (current?.view.preview === id && states.includes(current.view.state)) return current;
    throw new Refusal(409, "This is not a current, verified preview", "Preview the repair again.");
  }

  /** A patch that cannot be written over uncommitted changes may well be sound. */
  const obstacleTo = (preview: Preview) =>
    preview.requireCommitted().then(
      () => undefined,
      (error: unknown) => problemOf(error, services.secrets()),
    );

  async function revalidate({ preview, view }: Held): Promise<void> {
    try {
      await preview.revalidate();
      Object.assign(view, {
        state: "verified",
        problem: await obstacleTo(preview),
        checkedAt: new Date().toISOString(),
      });
    } catch (error) {
      const { message } = problemOf(error, services.secrets());
      Object.assign(view, { state: "stale", problem: { message, remedy: "Preview the repair again." } });
    }
  }

  return {
    preview:
      (request: { withSeat?: boolean }): Work<"repair"> =>
      async (control) => {
        current = undefined;
        const preview = await services.previewRepair(request, control);
        const { diff, fixed, remaining, rejected } = preview.repair;
        const view: RepairView = {
          preview: randomUUID(),
          checkedAt: new Date().toISOString(),
          diff,
          fixed,
          remaining,
          state: diff === "" ? "empty" : "verified",
          problem: diff === "" ? undefined : await obstacleTo(preview),
          rejected: rejected.map(({ edit: { file, line }, reason }) => ({ file, line, reason })),
        };
        current = { preview, view };
        return { result: view, failure: preview.failure };
      },

    revalidate(id: string): Work<"repair"> {
      const named = held(id, "verified", "stale");
      return async () => {
        await revalidate(named);
        return { result: named.view };
      };
    },

    apply(id: string): Work<"repair"> {
      const named = held(id, "verified");
      const { preview, view } = named;
      return async () => {
        try {
          await preview.apply();
          Object.assign(view, { state: "applied", problem: undefined });
        } catch (error) {
          await revalidate(named);
          view.problem ??= problemOf(error, services.secrets());
        }
        return { result: view };
      };
    },
  };
}
