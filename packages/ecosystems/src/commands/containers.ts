import { basename } from "node:path";
import { quote } from "../shell/quote.ts";
import { readSteps } from "../shell/read-steps.ts";
import { leadingFlags, words } from "./arguments.ts";

const ofEngine = words(
  "-f --file -p --project-name --profile --env-file --project-directory --context -H --host --ansi --progress",
);
const ofRun =
  words(`-e --env --env-file --env-from-file -u --user -w --workdir -v --volume --mount -p --publish --name --index
  -l --label --network --platform --entrypoint --pull --cap-add --add-host -m --memory --cpus`);

/** What `docker compose exec`, `docker run` and the like start. */
export interface ContainerCall {
  /** The name of the service, container or image. */
  target: string;
  /** Its commands, without those that only change the folder. Empty if the container runs its own. */
  commands: string[][];
}

/** Undefined unless the program waits for a command in a container that may see the working tree. */
export function containerCall([path = "", ...args]: readonly string[]): ContainerCall | undefined {
  if (!/^(?:docker|podman)(?:-compose)?$/.test(basename(path))) return undefined;
  const [first = "", ...afterFirst] = leadingFlags(args, ofEngine).rest;
  const [verb, ...afterVerb] = first === "compose" ? leadingFlags(afterFirst, ofEngine).rest : [first, ...afterFirst];
  const { flags, rest } = leadingFlags(afterVerb, ofRun);
  const [target, ...given] = rest;
  const isDetached = [...flags.keys()].some((flag) => /^(?:--detach|-[a-zA-Z]{0,4}d[a-zA-Z]{0,4})$/.test(flag));
  // An image by itself holds the code as it was when the image was built.
  const seesTree =
    first === "compose" ||
    path.endsWith("compose") ||
    verb === "exec" ||
    ["-v", "--volume", "--mount"].some((flag) => flags.has(flag));
  if (!target || isDetached || !seesTree || (verb !== "exec" && verb !== "run")) return undefined;

  const entrypoint = flags.get("--entrypoint");
  const line = [...(entrypoint ? [entrypoint] : []), ...given.slice(given[0] === "--" ? 1 : 0).map(quote)].join(" ");
  const steps = readSteps(line);
  // The exit code must speak for every command.
  if (!steps || steps.some(({ mask }) => mask)) return undefined;
  return {
    target,
    commands: steps.map(({ argv }) => argv).filter(([program = ""]) => !["cd", "source", "."].includes(program)),
  };
}
