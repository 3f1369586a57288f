// What the built-in ecosystems are made of, for those who write another.

export { leadingFlags, readArguments, valuesOf, words } from "./commands/arguments.ts";
export { byGoals, type Goal, type GoalRules } from "./commands/by-goals.ts";
export { byPrefix, launcher, type PrefixRules, usual } from "./commands/by-prefix.ts";
export { anyProgram } from "./commands/general-hazards.ts";
export { readManagerUse } from "./commands/manager-use.ts";
export { callOfManyTasks, callOfOneTask } from "./commands/task-calls.ts";
export { defineEcosystem } from "./define.ts";
export { findFile, folderWith, pathsBelow, readManifest, readText } from "./files/project.ts";
export { toolchainRequired, versionsRequired } from "./files/versions.ts";
export { jsonOf, linkChain, namesIn, pathsIn, realPathOf, statOf, textOf } from "./host/disk.ts";
export { pathVariable, userFolder } from "./host/folders.ts";
export { findProgram, pathFolders } from "./host/programs.ts";
export { withoutUrlPasswords } from "./host/settings.ts";
export { countsIn, labelledCountsIn, statement, testSummary } from "./output/counts.ts";
export { diagnostic } from "./output/diagnostic.ts";
export { explain } from "./output/explain.ts";
export { blockAfter, blockBefore, matches } from "./output/lines.ts";
export { nameSeparator } from "./runners/names.ts";
export { readOutputFile } from "./runners/records.ts";
export { blankOut, declarationOf, kindOf, linesOf, nodesOf, type Span, spanOf } from "./syntax/nodes.ts";
export { countOf, wholeName } from "./syntax/words.ts";
