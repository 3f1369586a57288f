import type { ComponentType } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import type { Live, Session } from "../../src/api.ts";
import { AskPage } from "../ask/page.tsx";
import { CasePage } from "../case/page.tsx";
import { DetectivePage } from "../hunt/detective.tsx";
import { ProsecutorPage } from "../hunt/prosecutor.tsx";
import { InstructionsPage } from "../instructions/page.tsx";
import { AuditPage } from "../ledger/audit.tsx";
import { LedgerPage } from "../ledger/page.tsx";
import { SilencePage } from "../ledger/silence.tsx";
import { StudiesPage } from "../ledger/studies.tsx";
import type { Failure } from "../lib/client.ts";
import { follow } from "../lib/follow.ts";
import { noteRow, useRoute } from "../lib/route.ts";
import { useQuery } from "../lib/use-query.ts";
import { World } from "../lib/world.ts";
import { Page } from "../parts/page.tsx";
import { Loading, ProblemNote } from "../parts/states.tsx";
import { TurnsPage } from "../turns/page.tsx";
import { VerifyPage } from "../turns/verify.tsx";
import { onShortcut } from "./shortcuts.ts";
import { Sidebar } from "./sidebar.tsx";

const pages = new Map<string, ComponentType>([
  ["turns", TurnsPage],
  ["verify", VerifyPage],
  ["ledger", LedgerPage],
  ["cases", CasePage],
  ["silence", SilencePage],
  ["studies", StudiesPage],
  ["audit", AuditPage],
  ["detective", DetectivePage],
  ["prosecutor", ProsecutorPage],
  ["instructions", InstructionsPage],
  ["ask", AskPage],
]);

function Content({ page }: { page: string }) {
  const [fault] = useErrorBoundary();
  const Shown = pages.get(page);
  if (Shown && !fault) return <Shown />;
  const problem = fault
    ? { message: `This could not be shown: ${fault}`, remedy: "If a newer release wrote it, upgrade Crossexamine." }
    : { message: "There is no such page", remedy: "Choose one from the menu." };
  return (
    <Page title="Nothing to show">
      <ProblemNote problem={problem} />
    </Page>
  );
}

export function App() {
  const { page, id } = useRoute();
  const session = useQuery<Session>("/session");
  const [{ live, failure }, setLink] = useState<{ live?: Live; failure?: Failure }>({});

  useEffect(() => {
    addEventListener("keydown", onShortcut);
    addEventListener("click", noteRow);
    return follow<Live>("/live", {
      onData: (batch) => void setLink({ live: batch.at(-1) }),
      onFailure: (failure) => setLink((before) => ({ ...before, failure })),
    });
  }, []);

  if (!session.data || !live) {
    const problem = session.failure ?? failure;
    return (
      <main class="gate">
        <img src="/mark.svg" alt="" width="48" height="48" />
        <h1>Crossexamine</h1>
        {problem ? <ProblemNote problem={problem} /> : <Loading what="Connecting" />}
      </main>
    );
  }
  return (
    <World.Provider value={{ ...live, session: session.data }}>
      <button type="button" class="skip" onClick={() => document.querySelector("h1")?.focus()}>
        Skip to the content
      </button>
      <div class="shell">
        <Sidebar current={page === "cases" ? "ledger" : page} isConnected={!failure} />
        <main>
          <ProblemNote problem={failure} />
          <Content key={`${page}/${id}`} page={page} />
        </main>
      </div>
    </World.Provider>
  );
}
