import { escapeRegExp } from "@crossexamine/core/internal";
import { loadFacts } from "../known/facts.ts";
import { linesWithName } from "../project/definitions.ts";
import { type Change, readChange } from "../project/losses.ts";
import type { Project } from "../project/project.ts";
import { anyName } from "../project/search.ts";
import { splitLines, unique } from "../text.ts";

const mostFiles = 60;
const linesOfBody = 2;

const codeLines = (text: string) => splitLines(text).flatMap((line) => line.trim() || []);

/** The changes of the same commit, to which a definition may have moved. */
async function changesBeside(project: Project, { age, commit, path }: Change): Promise<Change[]> {
  const { canDefine } = await loadFacts();
  const added = commit ? [] : await project.history.untracked();
  const revisions = [
    ...(await project.history.revisions()).filter((each) => each.age === age),
    ...added.map((each) => ({ commit, age, path: each, status: "A", before: undefined, after: undefined })),
  ];
  const others = revisions.filter((each) => each.path !== path && canDefine(each.path)).slice(0, mostFiles);
  return Promise.all(others.map((each) => readChange(project, each)));
}

/**
 * The name that took another's place: the defining line came back with only that name changed. Many definitions start
 * alike, so the lines below it must be the same too, or a use of it must have changed in the same way.
 */
export async function newNameIn(project: Project, loss: Change, name: string): Promise<string | undefined> {
  const { defines } = await loadFacts();
  const definition = linesWithName(loss.before, name)
    .find((line) => defines(loss.path, line, name))
    ?.trim();
  if (definition === undefined) return undefined;
  const changes = [loss, ...(await changesBeside(project, loss))];
  const shape = new RegExp(
    `^${definition
      .split(anyName([name]))
      .map(escapeRegExp)
      .join(String.raw`(\w+)`)}$`,
  );
  const oldLines = codeLines(loss.before);
  const below = oldLines.slice(oldLines.indexOf(definition) + 1);
  // Parameters on lines of their own are no part of the body.
  const parameters = definition.endsWith("(") ? below.findIndex((line) => line.startsWith(")")) + 1 : 0;
  const body = below.slice(0, parameters + linesOfBody);
  const uses = changes
    .flatMap(({ before }) => linesWithName(before, name))
    // A call whose arguments follow on other lines looks like any other.
    .filter((line) => line.trim() !== definition && !line.trimEnd().endsWith("("));

  const candidates = changes.flatMap(({ after }) =>
    codeLines(after).flatMap((line, position, lines) => {
      const candidate = shape.exec(line)?.[1];
      if (!candidate || changes.some(({ before }) => anyName([candidate]).test(before))) return [];
      const renamed = (text: string) => text.replace(anyName([name]), candidate);
      const hasSameBody = lines.slice(position + 1, position + 1 + body.length).join("\n") === renamed(body.join("\n"));
      const hasSameUse = uses.some((use) => changes.some((change) => change.after.includes(renamed(use))));
      return hasSameBody || hasSameUse ? candidate : [];
    }),
  );
  return unique(candidates).length === 1 ? candidates[0] : undefined;
}
