import { matching } from "../../files/find-file.ts";
import type { LiveInquiry } from "../../inquiry.ts";
import { tidyPath } from "../../paths.ts";

/** The file or folder that each name means. Undefined if one means none, or could mean several. */
export async function resolvePlaces(names: string[], { tree, turn }: LiveInquiry): Promise<string[] | undefined> {
  const { paths } = await tree.files();
  const startedAtRoot = tree.relative(turn?.cwd ?? ".") === ".";
  const places = names.flatMap((name) => {
    const path = tidyPath(tree.relative(name) ?? "");
    const found = path === "" ? [] : matching(path, paths);
    return found.length === 1 ? found : found.filter((each) => startedAtRoot && each === path);
  });
  return places.length === names.length ? places : undefined;
}

export const liesIn = (places: string[], path: string): boolean =>
  places.some((place) => path === place || path.startsWith(`${place}/`));

export const unclearPlace = "The quote's scope is not one place in the repository.";
