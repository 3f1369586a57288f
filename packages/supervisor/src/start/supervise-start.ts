import { findTurnStart, pruneTurnStarts, recordTurnStart } from "@crossexamine/examiner";
import { renderFollowUp, renderNotice } from "@crossexamine/report";
import type { Settings } from "@crossexamine/settings";
import { findRepository, pruneSnapshots, type Repository, type Snapshot } from "@crossexamine/verifier";
import { takes } from "../agents/index.ts";
import { driftNotices } from "../drift/drift.ts";
import type { Decision, StartEvent } from "../event.ts";
import { hasResults, noResults, takeResults, type Undelivered } from "../inbox/inbox.ts";
import { type HookOptions, type Supervision, withSupervision } from "../supervision.ts";
import { settingsInHead, settingsOnDisk } from "../trust/settings.ts";

type News = Record<"user" | "agent", Undelivered>;

/** The prompt waits at most this long to learn whether a late break has been repaired. */
const longestRerunMs = 10_000;

/** Without a snapshot the stop reads HEAD's settings, so those too must say that the hook is off. */
const isOff = async (repository: Repository, { hook }: Settings) =>
  hook.mode === "off" && (await settingsInHead(repository)).hook.mode === "off";

async function takeNews(
  event: StartEvent,
  now: Snapshot,
  settings: Settings,
  { answeringPid }: Supervision,
): Promise<News> {
  const request = { session: event.session, now, answeringPid, settings, signal: AbortSignal.timeout(longestRerunMs) };
  return {
    user: takes("notice", event) ? await takeResults("user", request) : noResults(),
    agent: takes("context", event) ? await takeResults("agent", request) : noResults(),
  };
}

function decideStart(drift: string[], news: News | undefined, { hook }: Settings): Decision {
  if (!news) return { notice: renderNotice([], drift) };
  const { user, agent } = news;
  return {
    notice: renderNotice(user.cases, [...user.notices, ...drift]),
    context: agent.cases.length > 0 && hook.mode === "bounce" ? renderFollowUp(agent.cases) : undefined,
    deliveryMarks: [...user.deliveryMarks, ...agent.deliveryMarks],
  };
}

const turnOf = (event: StartEvent) => ({ sessionId: event.session, id: event.promptId, prompt: event.prompt });

/** Takes the snapshot of one repository, and resolves to its settings unless they switch the hook off. */
async function recordStart(repository: Repository, event: StartEvent, supervision: Supervision) {
  // The agent has not begun, so the file on disk is the user's.
  const settings = settingsOnDisk(repository);
  supervision.setBudget(settings.hook.budgetSeconds);
  if (await isOff(repository, settings)) return undefined;
  await recordTurnStart(repository, turnOf(event));
  supervision.afterAnswer(() => pruneSnapshots(repository));
  supervision.afterAnswer(() => pruneTurnStarts(repository));
  return settings;
}

/** Takes the snapshot that the turn's work will be compared with, and passes on what was found since the last prompt. */
export function superviseStart(event: StartEvent, options: HookOptions = {}): Promise<Decision> {
  return withSupervision(event, options, async (supervision) => {
    const repository = await findRepository(event.cwd);
    const settings = repository && (await recordStart(repository, event, supervision));
    for (const folder of event.otherFolders ?? []) {
      const other = await findRepository(folder);
      if (other && other.root !== repository?.root) await recordStart(other, event, supervision);
    }
    if (!repository || !settings) return {};

    const snapshot = () => findTurnStart(repository, turnOf(event));
    // A stop without a claim looks at nothing, so what that turn made stale is found here.
    const look = { repository, session: event.session, snapshot };
    const drift = takes("notice", event) ? await driftNotices(look, supervision) : [];
    const now = hasResults(repository) ? await snapshot() : undefined;
    const news = now && (await takeNews(event, now, settings, supervision).catch(supervision.onFault));
    return decideStart(drift, news ?? undefined, settings);
  });
}
