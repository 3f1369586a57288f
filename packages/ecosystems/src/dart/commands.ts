import { words } from "../commands/arguments.ts";
import { byPrefix, testFolders } from "../commands/by-prefix.ts";
import type { Commands, Tool } from "../contract/commands.ts";

const analyzer = byPrefix(["dart analyze", "flutter analyze"], { kinds: ["lint", "typecheck"], valued: ["--format"] });

/** A lint that fails says nothing of the types. */
const analyze: Tool = {
  ...analyzer,
  recognise(args, name) {
    const invocation = analyzer.recognise(args, name);
    return invocation && { ...invocation, broad: true };
  },
};

export const commands: Commands = {
  tools: [
    byPrefix(["dart test", "flutter test", "dart run test", "dart pub run test"], {
      kinds: ["test"],
      filters: words("-n --name -N --plain-name -t --tags -x --exclude-tags --shard-index"),
      valued: words(`-r --reporter --file-reporter -j --concurrency -p --platform --timeout --total-shards --dart-define
        --test-randomize-ordering-seed`),
      whole: testFolders,
      rewriting: ["--update-goldens"],
    }),
    analyze,
    byPrefix("dart format", {
      kinds: ["lint"],
      formatter: true,
      needs: ["--set-exit-if-changed"],
      valued: words("-o --output -l --line-length"),
      // It also rewrites the files, unless it is told to send them elsewhere.
      startsMore: (args) => !args.some((arg) => /^(?:-o|--output)/.test(arg)),
    }),
    byPrefix(["flutter build", "dart compile"], {
      kinds: ["build"],
      valued: words("-o --output -t --target --flavor --dart-define"),
      whole: words("apk appbundle ios ipa web linux macos windows exe js kernel wasm"),
    }),
  ],
  launchers: [{ program: /^fvm$/, inner: (args) => (["dart", "flutter"].includes(args[0] ?? "") ? args : undefined) }],
  onlyFormats: /^dart format\b/,
  hazards: {
    installs: [/\bpub (?:get|upgrade|global activate)\b/],
    never_ends: [/\bflutter run\b|\bbuild_runner watch\b/],
  },
};
