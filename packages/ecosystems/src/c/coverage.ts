import { posix } from "node:path";
import type { Coverage } from "../contract/coverage.ts";
import { quote } from "../shell/quote.ts";
import { marks } from "./builds/folders.ts";
import { placeNamedBy } from "./builds/named.ts";
import { buildingAfresh } from "./builds/scripts.ts";
import { systems } from "./systems.ts";

export const coverage: Coverage = {
  // A build folder that git does not ignore is part of the snapshot, and nothing tells what it was built from.
  async inFull({ argv, cwd }, project) {
    const configured = (folder: string) => systems.find((each) => project.paths.has(posix.join(folder, marks[each])));
    const place = await placeNamedBy({ argv, cwd }, project, configured);
    if (!place || !configured(place.folder) || place.folder === place.source) return undefined;
    const root = quote(posix.relative(`/${cwd}`, "/") || ".");
    return ["sh", "-c", `(cd ${root} && ${await buildingAfresh(place, project)}) && ${argv.map(quote).join(" ")}`];
  },
};
