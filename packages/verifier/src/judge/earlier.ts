import type { Facts, Failure } from "@crossexamine/core";
import { ownName } from "@crossexamine/ecosystems";
import { factsAbout } from "./failures.ts";

type Match = (now: Failure, before: Failure) => boolean;

export interface Earlier {
  /** For each failure that is not new, the control's. */
  counterparts: Map<Failure, Failure>;
  /** The control has a failure that is gone now, so it may have stopped there and hidden others. */
  someAreGone: boolean;
}

const withoutFile = (text: string, { file }: Failure) => (file ? text.replaceAll(file, "") : text);
const inSamePlace: Match = (now, before) =>
  now.name === before.name && (now.file === undefined || before.file === undefined || now.file === before.file);
const unchanged: Match = (now, before) => inSamePlace(now, before) && now.message === before.message;

const withoutNumbers = ({ message }: Failure) => message.replace(/\d+/g, "");

/** An old diagnostic may read otherwise after an edit. But one that says something else about new code is another. */
function reworded(facts: Facts): Match {
  return (now, before) => {
    const isAboutNewCode = now.cause === "compile" && factsAbout(now, facts)?.onNewLine;
    return inSamePlace(now, before) && !(isAboutNewCode && withoutNumbers(now) !== withoutNumbers(before));
  };
}

/** It went to another file with its code, or its file or its test has another name. */
function moved(facts: Facts): Match {
  return (now, before) => {
    const { isNewTest, fileChange } = factsAbout(now, facts) ?? {};
    const saysTheSame = withoutFile(now.message, now) === withoutFile(before.message, before);
    if (now.cause !== "compile")
      return isNewTest === true && (saysTheSame || ownName(now.name) === ownName(before.name));
    // A complaint about a whole file reads alike for every file.
    const mayHaveCome = now.line === undefined ? fileChange === "added" : fileChange !== undefined;
    return mayHaveCome && saysTheSame && withoutFile(now.name, now) === withoutFile(before.name, before);
  };
}

/**
 * Pairs each failure with one of the control's, the closest matches first. An old diagnostic answers for one failure
 * only, so a second of the same rule and text is new. A test that failed before is old however it fails now.
 */
export function compareWithEarlier(failures: Failure[], before: Failure[], facts: Facts): Earlier {
  const counterparts = new Map<Failure, Failure>();
  const unpaired = new Set(before);
  const onSameLine: Match = (now, old) => unchanged(now, old) && now.line === old.line;
  const onOldLine: Match = (now, old) => unchanged(now, old) && !factsAbout(now, facts)?.onChangedLine;
  for (const matches of [onOldLine, onSameLine, unchanged, reworded(facts), moved(facts)]) {
    for (const failure of failures.filter((each) => !counterparts.has(each))) {
      const old = [...unpaired].find((each) => matches(failure, each));
      if (!old) continue;
      counterparts.set(failure, old);
      unpaired.delete(old);
    }
  }
  for (const failure of failures.filter((each) => each.cause !== "compile" && !counterparts.has(each))) {
    const old = before.find((each) => inSamePlace(failure, each));
    if (old) counterparts.set(failure, old);
  }
  return { counterparts, someAreGone: unpaired.size > 0 };
}
