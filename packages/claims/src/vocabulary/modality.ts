import { anyOf, pattern } from "../pattern.ts";

export const negation = anyOf`not, never, cannot, neither, nor, nothing, none, unable, no longer, yet to, \w+n't`;

export const hedge = anyOf`should, would, could, might, may, must, ought, probably, likely, hopefully, presumably, maybe,
  perhaps, possibly, supposedly, reportedly, apparently, allegedly, seems?, appears?, in theory, theoretically, ideally,
  (?:I|we) (?:think|believe|expect|assume|hope|guess|suspect|doubt), as far as, unsure, unclear, not sure, whether,
  (?:can't|cannot|not|\w+n't|unable to) (?:yet )?(?:say|tell|confirm|verify|claim|guarantee|promise|know|mean)`;

export const future = anyOf`will, won't, \w+'ll, (?:I|we|you)'d, going to, about to, plan(?:ning)? to, needs? to, want, let me,
  let's, (?:goal|aim|plan|target|idea) is, trying to, tried to, waiting`;

export const reported = anyOf`says?, said, claim(?:s|ed), mention(?:s|ed), stat(?:ed|es that), told, according to,
  report(?:s|ed) that, (?:agent|he|she|they|you) report(?:s|ed), you wrote, suppose, imagine, pretend, for example, e\.g\.?`;

export const purpose = anyOf`make sure, makes? (?:the|all), ensures?, ensuring, so that, in order to, until, requires?,
  to (?:verify|confirm|check|see|get|make|keep), (?:checks?|verif(?:y|ies)|asserts?) that`;

export const condition = anyOf`if, when, whenever, once, unless, until, as soon as, as long as, provided, assuming, given, in case`;

export const imperative = anyOf`please, run, re-?run, check, verify, confirm, ensure, try, make, get, keep, wait, do not,
  don't, you can, you need, feel free, remember`;

/** A time or a tree other than the one that the agent leaves behind. */
export const elsewhere = anyOf`before(?! (?:and after|commit|push|I commit|I push))(?:\w*), previously(?![ -](?:fail|broken|red)), earlier, originally,
  initially, used to, at first, yesterday, last (?:time|week|turn|session), when I started, at baseline,
  (?:on|in|against) (?:the |a )?(?:clean |unmodified )?(?:main|master|trunk|upstream|base|baseline|parent|origin/\w+),
  (?:on|in|for) (?:your|their), (?:on|in|for|with|against) the (?:old|previous|original|unfixed|buggy),
  in (?:an? )?(?:previous|earlier|prior) (?:session|turn), for you, (?:with|despite) the bug, after you, (?:I )?(?:stashed|checked out (?:main|master)),
  without (?:the|this|my|these) (?:fix|changes?|patch), with (?:the|my) (?:fix|changes?) (?:reverted|stashed|removed)`;

export const remoteCi = anyOf`(?<!:)CI(?! (?:should|will|suite|tests?)), GitHub Actions, (?:on|in) the (?:PR|pipeline)`;

export const otherActor = anyOf`you(?:'ve)?, they, he, she, someone, somebody, upstream, copilot, dependabot, renovate, @\w+,
  (?:the |a |an |another |your )?(?:user|author|reviewer|teammate|colleague|maintainer|bot|agent|script|hook|handler|function)`;

/** Titles and introductions whose contents are not reports of work done. */
const unrealTitle = anyOf`(?<!test )plan, next steps?, next, to-?dos?, to do, remaining, follow-ups?, future, propos\w+,
  suggest\w+, recommend\w+, options?(?: \w)?, acceptance, criteria, definition of done, requirements?, prerequisites?,
  goals?, expected, success criteria, checklist, blockers?, still to, left to do, files to \w+, examples?, scenarios?(?: \w+)?, how to, how it works, steps to, usage, flow, timeline, template,
  baseline, last run, (?:recent|previous|prior|earlier|past) (?:work|activity|sessions?|history),
  (?:commit|suggested) message(?=:), draft, instructions, what (?:happens|happened|to look for)`;

export const unrealLead = pattern`^(?:[\w']+ ){0,3}${unrealTitle}(?: [\w']+){0,3}(?:$| ?[:(])`;
