import { isWeak, type PathMention } from "../extraction/mention.ts";
import { mayBePlaceholder } from "../extraction/path-shape.ts";
import { joinPath } from "../project/paths.ts";
import { type Assessment, type Context, lineOf, predates } from "./assessment.ts";
import { refuteByHistory, removalOf } from "./removed-path.ts";

/** Samples invent paths freely, so one counts only if that very file was there with the line, and is now gone. */
export async function judgeSamplePath(context: Context, mention: PathMention): Promise<Assessment | undefined> {
  const { project, file } = context;
  const { path, doubt } = mention;
  const place = joinPath(file.scope, path);
  const mayBeOther = (doubt && (!isWeak(doubt) || doubt === "elsewhere")) || mayBePlaceholder(path);
  if (mayBeOther || project.index.endingIn(path).length > 0 || project.isIgnored(place)) return undefined;
  const search = { context, mention, path, tail: path, bases: [file.scope], places: [place] };
  const removal = await removalOf(search);
  const wasTrue = removal && (await predates(context, lineOf(file, mention), removal.commit));
  return wasTrue ? refuteByHistory(search, removal) : undefined;
}
