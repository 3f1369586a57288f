import type { ComponentChildren } from "preact";
import type { Problem } from "../../src/api.ts";
import { sentence } from "../lib/format.ts";
import type { Query } from "../lib/use-query.ts";
import { useWorld } from "../lib/world.ts";

export const Loading = ({ what }: { what: string }) => (
  <p class="loading" role="status">
    <span class="spinner" /> {what}…
  </p>
);

export function Empty({ title, command, children }: { title: string; command?: string; children: ComponentChildren }) {
  return (
    <div class="empty">
      <h2>{title}</h2>
      <p>{children}</p>
      {command && <code class="command">{command}</code>}
    </div>
  );
}

export function ProblemNote({ problem, retry }: { problem: Problem | undefined; retry?: () => void }) {
  if (!problem) return null;
  return (
    <div class="callout bad" role="alert">
      <p>
        <strong>{sentence(problem.message)}</strong> {problem.remedy}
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

/** Its children, or else what the user must set up first. */
export function Requires({ repository, children }: { repository?: boolean; children: ComponentChildren }) {
  const { isRepository, seats, howToAddSeat } = useWorld().session;
  if (repository && !isRepository) {
    return (
      <Empty title="This needs a git repository" command="cx ui path/to/repository">
        It compares two states of your code, and cx ui was started outside a repository.
      </Empty>
    );
  }
  if (seats.length > 0) return children;
  return (
    <Empty title="This needs a model, and there is no seat" command="cx seats">
      To add one, {howToAddSeat}. Then start cx ui again.
    </Empty>
  );
}
