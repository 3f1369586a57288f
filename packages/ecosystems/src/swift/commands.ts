import { words } from "../commands/arguments.ts";
import { byGoals, type Goal } from "../commands/by-goals.ts";
import { byPrefix, compiled, launcher } from "../commands/by-prefix.ts";
import type { Commands } from "../contract/commands.ts";

const actions = new Map<string, Goal>([
  ["clean", {}],
  ["build", { kinds: compiled }],
  ["build-for-testing", { kinds: compiled }],
  ["archive", { kinds: compiled, startsMore: true }],
  ["test", { kinds: ["test"], implies: compiled }],
  // It tests what an earlier build left, and a snapshot has none.
  ["test-without-building", { kinds: ["test"], startsMore: true }],
]);

const xcodebuild = byGoals(["xcodebuild"], {
  goal: (word) => actions.get(word),
  defaultGoal: { kinds: compiled },
  // `NAME=value` is a build setting, and no action.
  normalise: (args) =>
    args.map((arg) => arg.replace(/^(-(?:only|skip)-testing):/, "$1=").replace(/^(?=[A-Z][A-Z\d_]*=)/, "-")),
  filters: words("-only-testing -skip-testing -testPlan -target"),
  valued:
    words(`-scheme -project -workspace -destination -destination-timeout -configuration -sdk -arch -derivedDataPath
    -resultBundlePath -archivePath -xcconfig -xctestrun -toolchain -jobs -enableCodeCoverage -parallel-testing-enabled
    -clonedSourcePackagesDirPath -enableThreadSanitizer -enableAddressSanitizer -test-iterations`),
  unless:
    words(`-list -version -help -usage -license -showBuildSettings -showsdks -showdestinations -showTestPlans -dry-run
    -resolvePackageDependencies -exportArchive -create-xcframework -runFirstLaunch -downloadPlatform -enumerate-tests`),
  startingMore: ["-allowProvisioningUpdates"],
});

const valued = words("-c --configuration -j --jobs -Xswiftc -Xcc -Xlinker --scratch-path --xunit-output --num-workers");
const lints = { kinds: ["lint" as const], whole: words("lint Sources Tests"), valued: words("--config --reporter") };
const swiftlint = byPrefix("swiftlint", { ...lints, rewriting: ["--autocorrect"] });

export const commands: Commands = {
  tools: [
    byPrefix("swift test", {
      kinds: ["test"],
      implies: compiled,
      valued,
      filters: words("--filter --skip --package-path"),
      unless: words("-l --list-tests --show-codecov-path"),
      prebuilt: ["--skip-build"],
    }),
    byPrefix("swift build", {
      kinds: compiled,
      valued,
      filters: words("--target --product --package-path"),
      unless: ["--show-bin-path"],
    }),
    {
      ...swiftlint,
      recognise: (args, name) =>
        /^(?:version|rules|docs|reporters)$/.test(args[0] ?? "") ? undefined : swiftlint.recognise(args, name),
    },
    // Without this flag it only warns.
    byPrefix(["swift format lint", "swift-format lint"], { ...lints, formatter: true, needs: ["--strict", "-s"] }),
    byPrefix("swiftformat", { ...lints, formatter: true, needs: ["--lint"] }),
    xcodebuild,
  ],
  launchers: [launcher("xcrun", "--sdk -sdk --toolchain")],
  mentions: { lint: ["swiftlint"], build: ["xcodebuild"] },
  onlyRead: { xcbeautify: /^/, xcpretty: /^/, xcodebuild: /-(?:list|showdestinations|showBuildSettings)\b/ },
  onlyFormats: /^(?:swiftformat|swift[ -]format)\b/,
  hazards: { installs: [/\bpod install\b|\bswift package (?:resolve|update)\b/] },
};
