import type { Clause } from "./clause.ts";
import { isPathLike, termsIn } from "./skeleton.ts";

// Each reader knows a few ways to ask for one thing. It is `exact` only if it has understood every word of the clause.

export interface Demand {
  exact: boolean;
  /** The files and folders that the clause names as its scope. */
  paths: string[];
}

export interface Removal extends Demand {
  /** `implied` by "all" or by a rename, which the conversation may have narrowed. */
  reach: "everywhere" | "implied" | "paths" | "unstated";
  /** What is to go. A function whose uses are to go may itself stay. */
  what: "name" | "uses" | "calls" | "imports";
  replacement?: string;
  /** Every word is understood, though they may not say how far the demand reaches. */
  understood: boolean;
}

const term = "§\\d+";
const list = `${term}(?:(?:,|,? and) (?:an? )?${term})*`;
const sort =
  "function|method|class|helper|constant|variable|field|property|flag|option|type|module|package|library|file|script|header|import|line|folder|directory|component|prop|hook|dependency|env var";
const named = `(?:the )?(?:old |legacy |deprecated |new )?(?:(?:${sort})s? )?`;
const sorted = `(?: (?:${sort})s?)?`;
const uses =
  "uses?|usages?|references?|occurrences?|mentions?|instances?|traces?|calls?|call sites?|imports?|statements?";
const object = `(?<all>(?:all|every|each|any)(?: of)? )?(?:the )?(?:remaining |\\d+ )?(?:(?<before>${uses}) (?:of|to) )?${named}(?<subjects>${list})(?: (?<after>${uses}))?${sorted}`;
const repository = "(?:the|this|our) (?:whole |entire )?(?:code ?base|repo|repository|project|code)";
const everywhere = `(?:everywhere|anywhere)(?: it(?: is|'s) used| in ${repository})?|wherever it(?: is|'s) used|globally|throughout|(?:in|from|ac+ross|throughout) (?:${repository}|all (?:files|components|callers)|every file)`;
const places = `(?:each of |both |all of |(?:all|every|each|all the) files? (?:in|under) )?(?:the )?(?:files? )?(?<paths>${list})(?: files?| folders?| directory)?`;
const ending =
  "(?:,? \\(?(?:please|pls|thanks|thx|(?:file )?too|as well|for me|completely|entirely|as requested|for (?:consistency|clarity)|keeping the (?:new|same) behaviou?r|unused|\\d+ files|and (?:all )?(?:of )?its (?:uses|usages|callers|references)|including (?:in )?(?:the )?(?:tests|imports|call sites|§\\d+))\\)?)*$";
const scope = new RegExp(
  `^(?: (?<everywhere>${everywhere}))?(?: (?:in|from|under|across|throughout) ${places})?${ending}`,
);

/** An agent reports in the past tense, and a request is in the imperative. */
function heads(imperative: string, past: string, rest: string) {
  const forms = { request: new RegExp(`^(?:${imperative}) ${rest}`), agent: new RegExp(`^(?:${past}) ${rest}`) };
  return ({ text, voice }: Clause) => {
    const match = forms[voice].exec(text);
    return match ? { groups: match.groups ?? {}, tail: text.slice(match[0].length) } : undefined;
  };
}

const target = `${named}(?<replacement>${term}|\\w+\\b)`;
const removing = heads(
  "remove|delete|drop|eliminate|purge|strip(?: out)?|get rid of",
  "removed|deleted|dropped|eliminated|purged|stripped(?: out)?|got rid of",
  object,
);
const renaming = heads("rename", "renamed", `${object} (?:to|as|->|→) ${target}`);
const replacing = heads(
  "replace|change|convert|migrate|switch|swap|update",
  "replaced|changed|converted|migrated|switched|swapped|updated",
  `(?:(?:every reference )?from )?${object} (?:with|by|to|for) ${target}`,
);
const adding = heads(
  "add|insert|put",
  "added|inserted|put",
  `(?:an? )?(?:call to )?${named}(?<subjects>${list})(?: call| check| directive| comment)?${sorted}`,
);
const creating = heads(
  "create|add|write",
  "created|added|wrote",
  `(?:an? )?${named}(?:called |named |at )?(?<subjects>${list})${sorted}`,
);
const filling = heads(
  "write|add|extract",
  "wrote|added|extracted",
  `(?:(?:unit )?tests(?: for (?:it|them|${term}))? in|[\\w§ ]+ (?:in|into) a new file(?: called| named| at)?) (?<subjects>${term})`,
);
const deleting = heads("delete|remove", "deleted|removed", `${named}(?<subjects>${list})${sorted}`);
const moving = heads("move|rename", "moved|renamed", `${named}(?<subjects>${term}) to (?<replacement>${term})`);

const isAmong = (part: string | undefined, clause: Clause) => termsIn(part, clause.skeleton).includes(clause.subject);
const textsIn = (part: string | undefined, clause: Clause) => termsIn(part, clause.skeleton).map(({ text }) => text);

function whatGoes(noun = ""): Removal["what"] {
  if (/^(?:call|statement)/.test(noun)) return "calls";
  if (noun.startsWith("import")) return "imports";
  return /^(?:us|reference|instance)/.test(noun) ? "uses" : "name";
}

/** "Rename a to b and c to d" as the clause for the pair that holds the subject. */
function ownPair(clause: Clause): Clause {
  const [, verb, pairs, tail] =
    /^(\w+) (§\d+ (?:to|with) §\d+(?:(?:,|,? and) §\d+ (?:to|with) §\d+)+)(.*)/.exec(clause.text) ?? [];
  const pair = pairs?.match(/§\d+ \w+ §\d+/g)?.find((each) => isAmong(each, clause));
  return pair ? { ...clause, text: `${verb} ${pair}${tail}` } : clause;
}

/** `isPackage` says that the code imports the subject, which makes a name of an ordinary word. */
export function readRemoval(given: Clause, isPackage = false): Removal | undefined {
  const clause = ownPair(given);
  const renamed = renaming(clause);
  const replaced = replacing(clause);
  const { groups, tail } = renamed ?? replaced ?? removing(clause) ?? {};
  if (!groups || tail === undefined || !isAmong(groups.subjects, clause)) return undefined;
  // Without "uses of" or the like, an ordinary word describes what is to go, as in "remove all comments".
  const isBareWord = clause.subject.plain && !renamed && !groups.before;
  if (isBareWord && !isPackage) return undefined;

  const understood = scope.exec(tail);
  const paths = understood ? textsIn(understood.groups?.paths, clause) : textsIn(tail, clause).filter(isPathLike);
  // An agent may have renamed an import in one file.
  const unplaced = groups.all || (renamed && clause.voice === "request") ? "implied" : "unstated";
  const whole = understood?.groups?.everywhere ? "everywhere" : understood ? unplaced : "unstated";
  const reach = paths.length > 0 ? "paths" : whole;
  return {
    // "Change `timeout` to 30" leaves the name where it is.
    exact:
      understood !== null &&
      reach !== "unstated" &&
      !(isBareWord && !replaced) &&
      (!!renamed || !!groups.all || !/^(?:change|update|switch|convert|migrate)/.test(clause.text)),
    understood: understood !== null,
    paths,
    reach,
    what: whatGoes(groups.before ?? groups.after ?? (replaced && "uses")),
    replacement: textsIn(groups.replacement, clause)[0] ?? groups.replacement,
  };
}

const destination = new RegExp(`^ (?:to|in|into|(?:at|to) the (?:top|start|end|bottom) of) ${places}${ending}`);

export function readAddition(clause: Clause): (Demand & { eachFile: boolean }) | undefined {
  const { groups, tail = "" } = adding(clause) ?? {};
  if (!isAmong(groups?.subjects, clause) || clause.subject.plain) return undefined;
  const understood = destination.exec(tail);
  const paths = understood ? textsIn(understood.groups?.paths, clause) : textsIn(tail, clause).filter(isPathLike);
  return paths.length > 0
    ? { exact: understood !== null, paths, eachFile: /\b(?:each|every|all)\b/.test(tail) }
    : undefined;
}

const endsThere = new RegExp(`^${ending}`);
/** What a new file is to hold does not change whether it is to exist. */
const describesContent = /^ (?:with|that|which|containing|describing|explaining|exporting|covering)\b/;

const neverAPackage = /^\.|file$|\.(?:md|txt|json|ya?ml|toml)$/;
const goesOn = /^(?:[,:]| (?:in|under|for|and|so|as|because|since)\b)/;

export function readPathDemand(
  clause: Clause,
  expect: "present" | "absent",
): { exact: boolean; isMove: boolean } | undefined {
  const path = clause.subject.text;
  const moved = moving(clause);
  const { groups, tail = "" } =
    moved ?? (expect === "present" ? (filling(clause) ?? creating(clause)) : deleting(clause)) ?? {};
  const isUnderstood = endsThere.test(tail) || (expect === "present" && describesContent.test(tail));
  const place = moved && expect === "present" ? groups?.replacement : groups?.subjects;
  // In "remove a.js from the index" the file stays, and "create a Next.js app" names none.
  if (!isAmong(place, clause) || !isPathLike(path) || !(isUnderstood || goesOn.test(tail))) return undefined;
  // "Add chart.js" may mean a package, and "create api/users" a route.
  const isFile =
    /\bfile\b/.test(clause.text) ||
    path.includes("/") ||
    neverAPackage.test(path) ||
    !/^(?:add|remove)/.test(clause.text);
  return { exact: isUnderstood && isFile && (expect === "absent" || /\.\w+$|file$/.test(path)), isMove: !!moved };
}
