import { posix } from "node:path";
import { readArguments, words } from "../commands/arguments.ts";
import type { CacheContext, Fill, ToolCache, ToolCall } from "../contract/caches.ts";
import { nearestWith } from "../coverage/folders.ts";
import { matching, readText } from "../files/project.ts";
import { pathVariable, userFolder } from "../host/folders.ts";
import { folderNamed } from "./settings.ts";

/** The flags that decide what is compiled. Others may name a program to run, or a file to write. */
const valuedFlags = words("-tags -covermode -coverpkg -vet -mod -gcflags");
const buildFlags = [...valuedFlags, ...words("-race -msan -asan -trimpath -cover")];
const otherValuedFlags = words("-run -skip -bench -count -timeout -p -parallel -cpu -coverprofile -o -ldflags -exec");

/** Test binaries are never cached, so the linker is made to stop at once. Compiling and vetting go on without it. */
const withoutLinking = ["-exec=true", "-ldflags=-stop-before-linking"];

function compiling(args: readonly string[]): string[] {
  const own = args.includes("-args") ? args.slice(0, args.indexOf("-args")) : args;
  const { flags, operands } = readArguments(own, [...valuedFlags, ...otherValuedFlags]);
  if (flags.has("-coverprofile")) flags.set("-cover", "");
  const kept = [...flags].filter(([name]) => buildFlags.includes(name));
  const packages = operands.some((operand) => /[$`]/.test(operand)) ? ["./..."] : operands;
  return [
    "go",
    "test",
    ...withoutLinking,
    ...kept.map(([name, value]) => (value ? `${name}=${value}` : name)),
    ...packages,
  ];
}

const startsProgram = ({ argv, env }: ToolCall) =>
  [...argv, ...Object.values(env)].some((word) => /-(?:toolexec|vettool|fix)\b/.test(word));

async function fillFor(call: ToolCall, { project }: CacheContext): Promise<Fill[]> {
  const [program, verb, ...args] = call.words;
  const module = nearestWith(project, call.cwd, "go.mod");
  if (module === undefined || startsProgram(call)) return [];
  if (/\bgo\b/i.test(call.script))
    return [{ call, argv: compiling(["./..."]), oncePer: await readText(project, module, "go.mod") }];
  if (program === "go" && verb === "test") return [{ call, argv: compiling(args) }];
  if (program === "gotestsum") {
    const start = call.words.indexOf("--");
    return [{ call, argv: compiling(start === -1 ? ["./..."] : call.words.slice(start + 1)) }];
  }
  // The linter loads a plugin that its settings name.
  const onlyLints = program === "golangci-lint" && verb === "run" && matching(project, /\.so$/).length === 0;
  return onlyLints || (program === "go" && (verb === "vet" || verb === "build")) ? [{ call }] : [];
}

const mayCompile = ({ words: [program = ""], script }: ToolCall) =>
  script !== "" || /^go(?!fmt|fumpt|imports)|^staticcheck$/.test(program);

export async function caches(context: CacheContext): Promise<ToolCache[]> {
  const { project, calls, layout } = context;
  // Without overlays the cache is copied, which a formatter or another language's tool should not wait for.
  if (layout !== "overlay" && !calls.some(mayCompile)) return [];
  if (![...project.paths].some((path) => posix.basename(path) === "go.mod")) return [];
  const fills = (await Promise.all(calls.map((call) => fillFor(call, context)))).flat();

  const place = folderNamed("GOCACHE") ?? userFolder.systemCache("go-build");
  const compiled: ToolCache = { place, variable: "GOCACHE", form: "entries", fills };
  const lints = ({ words: [program] }: ToolCall) => program === "golangci-lint";
  if (!calls.some((call) => lints(call) || call.script.includes("golangci-lint"))) return [compiled];
  const variable = "GOLANGCI_LINT_CACHE";
  const linted = pathVariable(variable) ?? userFolder.systemCache("golangci-lint");
  return [compiled, { place: linted, variable, form: "entries", fills: fills.filter(({ call }) => lints(call)) }];
}
