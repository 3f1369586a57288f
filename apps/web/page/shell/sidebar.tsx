import type { RunKind } from "../../src/api.ts";
import { useWorld } from "../lib/world.ts";
import { ThemeSwitch } from "./theme.tsx";

interface Destination {
  page: string;
  label: string;
  /** An SVG path on a grid of 20. */
  icon: string;
  runs?: RunKind[];
}

const groups: Record<string, Destination[]> = {
  Record: [
    { page: "turns", label: "Turns", icon: "M16 10a6 6 0 11-2-4.5M14 2v3.5h3.5" },
    { page: "ledger", label: "Ledger", icon: "M4 3h12v14H4zM7 7h6M7 10h6M7 13h3" },
    { page: "silence", label: "Silence", icon: "M10 3a7 7 0 100 14 7 7 0 000-14zM7 10h6" },
    { page: "studies", label: "Studies", icon: "M3 17h14M6 14v-4M10 14V4M14 14V7" },
    { page: "audit", label: "Self-audit", icon: "M10 3l6 2v5c0 3.5-3 6-6 7-3-1-6-3.5-6-7V5zM7.5 10l2 2 3-4" },
  ],
  Examine: [
    { page: "verify", label: "Verify", icon: "M4 10.5l4 4 8-9", runs: ["verify"] },
    {
      page: "detective",
      label: "Detective",
      icon: "M9 3a5.5 5.5 0 100 11A5.5 5.5 0 009 3zM13 13l4 4",
      runs: ["prove"],
    },
    {
      page: "prosecutor",
      label: "Prosecutor",
      icon: "M10 3v14M6 17h8M4 6h12M5 6l-2.5 6h5zM15 6l-2.5 6h5z",
      runs: ["review"],
    },
    {
      page: "instructions",
      label: "Instructions",
      icon: "M5 3h7l3 3v11H5zM8 11l1.5 1.5L12.5 9",
      runs: ["scan", "repair"],
    },
    { page: "ask", label: "Ask", icon: "M3 4h10v7H7l-3 2.5V11H3zM16 8h1v7h-1v2.5L13 15H9v-1", runs: ["ask"] },
  ],
};

function Link({ page, label, icon, runs = [], current }: Destination & { current: string }) {
  const isBusy = useWorld().runs.some(({ kind, endedAt }) => runs.includes(kind) && !endedAt);
  return (
    <a href={`#/${page}`} aria-current={page === current ? "page" : undefined}>
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d={icon} />
      </svg>
      {label}
      {isBusy && <span class="spinner" role="img" aria-label="running" />}
    </a>
  );
}

export function Sidebar({ current, isConnected }: { current: string; isConnected: boolean }) {
  return (
    <header class="sidebar">
      <div class="brand">
        <img src="/mark.svg" alt="" width="30" height="30" />
        <div>
          <strong>Crossexamine</strong>
          <span>{useWorld().session.project}</span>
        </div>
      </div>
      <nav aria-label="Pages">
        {Object.entries(groups).map(([name, destinations]) => (
          <div key={name}>
            <p class="eyebrow">{name}</p>
            {destinations.map((destination) => (
              <Link key={destination.page} {...destination} current={current} />
            ))}
          </div>
        ))}
      </nav>
      <div class="sidebar-foot">
        <p class={`connection ${isConnected ? "good" : "bad"}`}>{isConnected ? "Live" : "Disconnected"}</p>
        <ThemeSwitch />
      </div>
    </header>
  );
}
