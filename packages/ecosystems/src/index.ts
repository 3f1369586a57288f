export { derived, ecosystems, registerEcosystem } from "./catalogue.ts";
export { containerCall } from "./commands/containers.ts";
export { type Effect, effectOf } from "./commands/effects.ts";
export { readGitCall } from "./commands/git-call.ts";
export { mayRunHooks, skipsHooks } from "./commands/git-hooks.ts";
export { hazardsIn, hazardsOfCommand } from "./commands/hazards.ts";
export { checksNamedBy, commandForName, commandWords, isKnownProgram, type NamedCheck } from "./commands/in-prose.ts";
export { withoutLauncher } from "./commands/launchers.ts";
export { commandsShown, isForeignTest, isToolCall, mayLintProse, widened } from "./commands/reach.ts";
export { recogniseCheck, taskCall } from "./commands/recognise.ts";
export { isRepeatable } from "./commands/repeatable.ts";
export type * from "./contract/builds.ts";
export type * from "./contract/caches.ts";
export type * from "./contract/checks.ts";
export type * from "./contract/commands.ts";
export type * from "./contract/coverage.ts";
export type * from "./contract/ecosystem.ts";
export type * from "./contract/editing.ts";
export type * from "./contract/facts.ts";
export type * from "./contract/install.ts";
export type * from "./contract/manifests.ts";
export type * from "./contract/output.ts";
export type * from "./contract/project.ts";
export type * from "./contract/reach.ts";
export type * from "./contract/reruns.ts";
export { laterRoundVariable } from "./contract/reruns.ts";
export type * from "./contract/source.ts";
export type * from "./contract/syntax.ts";
export type * from "./contract/tasks.ts";
export type * from "./contract/tests.ts";
export type * from "./contract/toolchain.ts";
export type * from "./contract/vocabulary.ts";
export { type DiscoveredCheck, discoverCheck, discoverChecks } from "./discovery/discover-check.ts";
export { taskScript } from "./discovery/task-script.ts";
export { type Editor, editorFor } from "./editing/find.ts";
export { touches } from "./editing/nodes.ts";
export { canFeed, nativeModule, nativeSource } from "./files/build-output.ts";
export * from "./files/kinds.ts";
export * from "./files/lines.ts";
export { packagesIn } from "./files/packages.ts";
export { foldersUp } from "./files/project.ts";
export * from "./files/roles.ts";
export { holdsExpectedOutput, type Mark, suppressionsIn } from "./files/suppressions.ts";
export { findBuilds } from "./host/builds.ts";
export { findCaches, type WarmUp } from "./host/caches.ts";
export { isInstalledOrCached, projectProgramFolders } from "./host/installed.ts";
export { isInstalledPackage, toolchains } from "./host/toolchains.ts";
export { calleeWithExtraArgument, missesModule, stackFrames } from "./output/causes.ts";
export {
  endedWell,
  endsWithFailure,
  mayFailUnseen,
  mayHaveRunNothing,
  splitEchoes,
  wasReplayed,
} from "./output/endings.ts";
export { isBareAssertion, withoutErrorPrefix, withoutExplanations } from "./output/errors.ts";
export { readPlainDiagnostics } from "./output/plain-diagnostics.ts";
export { isBoilerplate, readOutput } from "./output/read-output.ts";
export { stableMessage } from "./output/stable.ts";
export { findFailureFile, isOfFile, ownName } from "./reruns/failing-tests.ts";
export { keepGoing } from "./reruns/keep-going.ts";
export { isMissingOnDisk } from "./reruns/missing.ts";
export { type Narrowed, narrowCheck } from "./reruns/narrow.ts";
export { shortestCall } from "./reruns/shortest-call.ts";
export { skipsConditionally, skipWords } from "./reruns/skips.ts";
export { untilDone } from "./reruns/until-done.ts";
export { exampleTest, mayDependOnMore } from "./runners/example.ts";
export {
  commandRunnerName,
  type LoadedRunner,
  loadCommandRunner,
  loadRunner,
  placeTestIn,
  runnerFor,
  runnerNames,
} from "./runners/find.ts";
export { isNamed } from "./runners/names.ts";
export { withTestsOf } from "./runners/with-tests-of.ts";
export { isShellScript, shellLabels } from "./shell/names.ts";
export { quote } from "./shell/quote.ts";
export { readSteps } from "./shell/read-steps.ts";
export type { Step } from "./shell/step.ts";
export type { SkimmedFile } from "./syntax/like-c.ts";
export { isTooHardToParse } from "./syntax/limits.ts";
export { loadParser, parseFile, parserFault, whyNotParsed } from "./syntax/load.ts";
export { skimFile } from "./syntax/skim.ts";
