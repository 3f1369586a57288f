import type { ComponentChildren } from "preact";
import type { Problem } from "../../src/api.ts";
import { inPageWords } from "../lib/flags.ts";
import { sentence } from "../lib/format.ts";
import type { Query } from "../lib/use-query.ts";
import { useWorld } from "../lib/world.ts";
import { Log } from "./text.tsx";

export const Loading = ({ what }: { what: string }) => (
  <p class="loading" role="status">
    <span class="spinner" /> {what}…
  </p>
);

interface EmptyProps {
  title: string;
  command?: string;
  /** The content of a file, to be copied. */
  sample?: string;
  children: ComponentChildren;
}

export function Empty({ title, command, sample, children }: EmptyProps) {
  return (
    <div class="empty">
      <h2>{title}</h2>
      <p>{children}</p>
      {command && <code class="command">{command}</code>}
      {sample && <Log text={sample} />}
    </div>
  );
}

export function ProblemNote({ problem, retry }: { problem: Problem | undefined; retry?: () => void }) {
  if (!problem) return null;
  return (
    <div class="callout bad" role="alert">
      <p>
        <strong>{sentence(problem.message)}</strong> {inPageWords(problem.remedy)}
      </p>
      {retry && (
        <button type="button" onClick={retry}>
          Try again
        </button>
      )}
    </div>
  );
}

interface LoadedProps<Data> {
  query: Query<Data>;
  what: string;
  children(data: Data): ComponentChildren;
}

export function Loaded<Data>({ query: { data, failure, retry }, what, children }: LoadedProps<Data>) {
  if (failure) return <ProblemNote problem={failure} retry={retry} />;
  return data === undefined ? <Loading what={`Loading ${what}`} /> : children(data);
}

const NoRepository = () => (
  <Empty title="This needs a git repository" command="cx ui path/to/repository">
    It compares two states of your code, and cx ui was started outside a repository.
  </Empty>
);

/** What it takes for the first Case to appear. */
export function NothingYet({ title }: { title: string }) {
  const { isRepository, hasHook } = useWorld().session;
  if (!isRepository) return <NoRepository />;
  return (
    <Empty title={title} command={hasHook ? undefined : "cx init"}>
      {hasHook ? "The hook is installed, so the" : "Add the hook to your agents. Then the"} next turn in which an agent
      changes code here will appear. For a result right now, <a href="#/verify">verify your own changes</a> or{" "}
      <a href="#/instructions">scan the instruction files</a>.
    </Empty>
  );
}

/** Its children, or else what the user must set up first. `seat` says what the page needs of models. */
export function Requires({
  repository,
  seat,
  children,
}: {
  repository?: boolean;
  seat?: string;
  children: ComponentChildren;
}) {
  const { isRepository, seats, howToAddSeat } = useWorld().session;
  if (repository && !isRepository) return <NoRepository />;
  if (!seat || seats.length > 0) return children;
  // The advice ends in an example of the settings, which is unreadable within a sentence.
  const start = howToAddSeat.indexOf("{");
  const sample = JSON.stringify(JSON.parse(howToAddSeat.slice(start)), null, 2);
  return (
    <Empty title={`This needs ${seat}, and none is set up`} sample={sample}>
      To add one, {howToAddSeat.slice(0, start)} the one below. Then start cx ui again.
    </Empty>
  );
}
