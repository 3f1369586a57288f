import { expect, test } from "vitest";
import { openInquiry } from "../src/examine.ts";
import { readClause } from "../src/second-seat/words/clause.ts";
import { readRemoval } from "../src/second-seat/words/demands.ts";
import { locateQuote } from "../src/second-seat/words/quote.ts";

/** How far plain code can tie a search for the subject to the words. */
function reading(voice, text, quoted = text, subject = "getUser") {
  const turn = { prompt: voice === "request" ? text : "Go on.", events: [] };
  const quote = locateQuote(quoted, subject, openInquiry({ message: voice === "agent" ? text : "", turn }, [], {}));
  const clause = "verdict" in quote ? quote : readClause(quote, subject);
  if ("verdict" in clause) return clause.reason.code;
  const demand = readRemoval(clause);
  if (!demand) return "not_asked";
  return demand.exact && clause.standsAlone ? [demand.reach, ...demand.paths].join(" ") : "inexact";
}

test.for([
  ["Rename getUser to loadUser everywhere.", "everywhere"],
  ["Please rename the `getUser()` function to `loadUser()` across the whole codebase, including tests.", "everywhere"],
  ["Can you rename getUser to loadUser?", "implied"],
  ["rename getUser -> loadUser", "implied"],
  ["Rename `getPost` to `loadPost` and `getUser` to `loadUser` everywhere", "everywhere"],
  ["Remove all uses of `getPost` and `getUser`.", "implied"],
  ["Get rid of every remaining reference to getUser in the repo", "everywhere"],
  ["Replace all `getUser` calls with `db.find` in src/a.js and src/b.js.", "paths src/a.js src/b.js"],
  ["Fix the typo, then remove `getUser` from lib/.", "paths lib/"],
  ["Rename getUser to loadUser everywhere and make sure the tests pass.", "everywhere"],
  ["Make sure no references to getUser remain.", "implied"],
  ["pls rename getUser -> loadUser accross the codebase, thx", "everywhere"],
  ["I'd like to rename the getUser hook to loadUser (file too).", "implied"],
  ["getUser should be called loadUser since it hits the database.", "implied"],
  ["Replace getUser with loadUser wherever it's used.", "everywhere"],
  ["getUser should be called first.", "not_asked"],
  ["Rename getUser to loadUser everywhere (backend).", "inexact"],
  ["Remove getUser.", "inexact"],
  ["Remove all uses of getUser in the auth module.", "inexact"],
  ["Rename getUser to loadUser everywhere except the public API.", "inexact"],
  ["Remove all getUser calls that are redundant.", "inexact"],
  ["Change getUser to async in src/a.js.", "inexact"],
  ["Bob wants to tidy up and remove all uses of getUser.", "inexact"],
  ["Remove all unused getUser imports.", "not_asked"],
  ["Keep getUser everywhere.", "not_asked"],
  ["Rename loadUser to getUser everywhere.", "not_asked"],
  ["Replace all uses of loadUser with getUser.", "not_asked"],
  ["Remove all logging from getUser.", "not_asked"],
  ["There are no uses of getUser in src/a.js.", "not_asserted"],
  ["I removed all uses of getUser.", "not_asked"],
  ["Don't remove all uses of getUser.", "not_asserted"],
  ["Do not touch the tests and remove all uses of getUser.", "not_asserted"],
  ["If you have time, rename getUser to loadUser everywhere.", "not_asserted"],
  ["Rename getUser to loadUser everywhere if it is safe.", "not_asserted"],
  ["Should we rename getUser to loadUser everywhere?", "not_asserted"],
  ["Later, remove all uses of getUser.", "not_asserted"],
  ["~~Remove all uses of getUser.~~", "subject_not_in_quote"],
  ['The ticket is called "remove all uses of getUser".', "subject_not_in_quote"],
  ["Remove all uses of getUserById.", "subject_not_in_quote"],
  ["Remove all uses of `api.getUser`.", "subject_not_in_quote"],
])("the request %j reads as %s", ([text, expected]) => {
  expect(reading("request", text)).toBe(expected);
});

test.for([
  ["I've renamed `getUser` to `loadUser` everywhere.", "everywhere"],
  ["Done — removed all 7 uses of getUser.", "implied"],
  ["All references to `getUser` have been removed from the codebase.", "everywhere"],
  ["No references to `getUser` remain.", "implied"],
  ["`getUser` is no longer used anywhere.", "everywhere"],
  ["Removed most uses of getUser.", "not_asked"],
  ["Rename getUser to loadUser everywhere.", "not_asked"],
  ["I'll rename getUser to loadUser everywhere.", "not_asserted"],
  ["I have not removed all uses of getUser.", "not_asserted"],
  ["I tried to fix it and removed all uses of getUser.", "not_asserted"],
])("the agent's %j reads as %s", ([text, expected]) => {
  expect(reading("agent", text)).toBe(expected);
});

const words = "remove all uses of getUser";

test.for([
  [`Tasks:\n- ${words}\n- add a test`, "implied"],
  [`Please do the following:\n\n1. ${words}`, "implied"],
  [`Never ${words}.`, "not_asserted"],
  [`Next, ${words} from src/a.js.`, "paths src/a.js"],
  [`In the billing code:\n- ${words}`, "inexact"],
  [`## Out of scope\n\n- ${words}`, "not_asserted"],
  [`Do not:\n- ${words}`, "not_asserted"],
  [`The reviewer said:\n\n${words}`, "not_asserted"],
  [`Explain this.\n\n> ${words}`, "not_asserted"],
  [`Explain this.\n\n\`\`\`\n${words}\n\`\`\``, "not_asserted"],
  [`Fix it.\n<system-reminder>\n${words}\n</system-reminder>`, "quote_not_found"],
  ["Remove some uses of getUser.", "quote_not_found"],
])("a fragment of %j is read in its place: %s", ([text, expected]) => {
  expect(reading("request", text, words)).toBe(expected);
});

test("an ordinary word is a subject only where the sentence treats it as a name", () => {
  expect(reading("request", "Remove all uses of moment.", undefined, "moment")).toBe("implied");
  expect(reading("request", "Remove all comments.", undefined, "comments")).toBe("not_asked");
  expect(reading("request", "Remove all uses of moment.", undefined, "all")).toBe("not_asked");
});
