import { anyOf } from "@crossexamine/core/internal";

// Each cue is English, then other languages with spaces between words, then Chinese, Japanese and Korean.

export const negation = anyOf(
  /\b(?:never|not|no|nor|neither|none|without|avoid\w*|cannot|forbid\w*|prohibit\w*|banned|disallow\w*|stop using)\b/,
  /n['’]t\b|\b(?:dont|instead of|rather than|in place of|unlike|over|vs|versus|wrong|bad|incorrect)\b|❌|🚫|⛔|✗|✘/,
  /\b(?:nunca|jamás|evit\w+|sin|sem|não|jamais|pas|sans|nicht|nie(?:mals)?|kein\w*|statt|non|mai|niet|geen|nooit)\b/,
  /(?<![а-я])(?:не|нет|никогда|без|вместо)(?![а-я])|不|禁止|勿|避免|没有|沒有|无需|而非|严禁|别用/,
);

/** Japanese and Korean negate at the end of a clause, and English does so in the passive. */
export const laterNegation = anyOf(
  /^\W*(?:\w+\W+){0,3}?(?:is|are|does|do|must|should|will|has|have)(?: not|n['’]t| never)\b|^\W*(?:won['’]t|never|not)\b/,
  /\b(?:forbidden|prohibited|banned|unsupported|disallowed|unused|nicht|niemals|fails?|breaks?)\b|❌/,
  /ない|ません|禁止|不要|不可|不存在|ではなく|금지|않|말 ?것|마세요|없|대신/,
);

export const history = anyOf(
  /\b(?:remov(?:ed|ing|al)|delet(?:ed|ing)|dropped|retired|superseded|archived|gone|abandoned|decommissioned)\b/,
  /\b(?:no longer|any ?more|used to (?:be|live|have|use)|former(?:ly)?|previously|originally|historical\w*)\b/,
  /\b(?:was|were|been (?:\w+ly )?completed|renamed|moved|replac(?:e[sd]|ing|ement)|migrat(?:ed|ing)|(?:merged|folded|split) into|switched)\b/,
  /\b(?:purged|eliminated|scrapped|axed|nuked|defunct|discontinued|sunset(?:ted)?|vanished|disappeared|is no more)\b/,
  /\b(?:(?:ripped|torn|taken|phased|stripped) out|killed off|went away|(?:did|done) away|got rid of|once (?:held|lived|had))\b/,
  /\b(?:ported|extracted from|eliminad\w+|removid\w+|supprimé\w*|entfernt|früher)\b/,
  /удал[её]н|раньше|устарел|删除|刪除|移除|废弃|廢棄|弃用|原来|迁移|削除|廃止|以前|삭제|제거|이전|폐기/,
);

/** Said of what is gone, and also of what is still there. */
export const age = /\b(?:old|legacy|previous|original|deprecated|obsolete|stale|antig\w+|ancien\w*)\b|旧/i;

/** Such a ban takes its object for granted. */
export const protection =
  /\b(?:never|not|don['’]t|avoid)(?: \w+ly)? (?:hand-)?(?:edit|modify|touch|chang|delet|break|overwrit|bypass)\w*/gi;

export const option = anyOf(
  /\b(?:optional(?:ly)?|if (?:any|present|available|needed|missing|absent|there)|when (?:present|available|needed))\b|\((?:if|when) /,
  /\b(?:if|when|where|unless|whether|once)\b[^.;]{0,80}\b(?:exists?|present|ha(?:s|ve)|contains?|found|missing)\b/,
  /\b(?:check|look)(?:s|ing)? for\b.{0,400}`_`/,
  /\b(?:may|might|could) (?:not )?(?:exist|be|have|contain|also)\b|\bfall(?:s|ing)? ?back\b/,
  /\b(?:git-?ignored?|ignored|untracked|uncommitted|not (?:committed|tracked|checked in|in git|versioned)|local[- ]only)\b/,
  /[([](?:\w+[,;] )?(?:run-?time|temporary|transient|ephemeral)(?:[- ]only)?[)\],;]/,
  /\bonly (?:exists?|present|there|appears?)\b|\b(?:exists?|present|appears?) (?:only|during|while)\b/,
  /\b(?:opcional|si existe|se existir|s['’]il existe|facultati\w+|falls vorhanden)\b|если|如果|若|如有|可选|可選|あれば|任意|있으면|있다면|선택/,
);

export const otherPlace = anyOf(
  /\b(?:upstream|sibling|submodule|downstream|(?:other|another|separate|external|private|parent|target|their) (?:repo|project)\w*)\b/,
  /\b(?:user|consumer|customer|client)(?:['’]s|s['’]) |\b(?:generated|scaffolded|consuming|host) (?:project|app|repo)\w*/,
  /\b(?:in|inside|on|within) (?:the|a|each) (?:container|image|vm|bucket|archive|zip|tarball|device|sandbox|wiki)\b/,
  /(?<!\b(?:this|the|our|a)) repo(?:sitory)?['’]s|\b(?:in|from|of) the (?!main |same |git |whole )\S+ repo(?:sitory)?\b(?! root)/,
  /\bon the (?:server|host)\b|\bhome (?:folder|directory)\b|\bat run ?time\b|\b(?:data|config|cache|temp) dir(?:ectory)?\b/,
);

/** Unlike a mere hint of another place, this leaves no doubt, whatever this repository once held. */
export const otherRepository = anyOf(
  /\b(?:other|another|separate|external|sibling|partner|companion|sister|upstream|downstream|their) (?:`_+` )?repo(?:s|sitory|sitories)?\b/,
  /\b(?:in|from|of) the `_+` repo(?:sitory)?\b(?! root)|\brepo(?:sitory)? `_+`.*\bits own\b/,
);

export const creation = anyOf(
  /\b(?:creat(?:e[sd]?|ing)|add(?:ing)? (?:an?|new|(?:\w+ )?under)|new|generat(?:e[sd]?|ing)|scaffold\w*|produc(?:es?|ed|ing)|emit\w*)\b/,
  /\b(?:writ(?:es?|ten|ing)|sav(?:e[sd]?|ing)|outputs?|dump\w*|download\w*|cop(?:y|ies|ied)|renam(?:e|ing)|nam(?:e|ed|ing))\b/,
  /\b(?:put|place|record|(?:logs?|logged|builds?|built|compiles?|compiled|exports?|exported) (?:in)?to|artifacts?)\b/,
  /\b(?:go(?:es)?|belongs?) (?:to|into|in|under)\b/,
  /\b(?:stor(?:es?|ed)|persist\w*|cache[sd]|(?:state|data|progress|results?|notes) (?:\w+ )?(?:in|to|under))\b/,
  /\b(?:crea[r]?|cri(?:e|ar)|crée[rz]?|erstell\w*|anlegen|gener\w+)\b|созда|创建|建立|新建|新增|生成|输出|写入|保存|作成|出力|생성|추가|작성/,
);

export const laterCreation = anyOf(
  /\b(?:auto-?)?(?:created|generated|written|produced|emitted|downloaded|built|output|artifacts?)\b|\(new\b/,
  /生成|创建|产物|作成|出力|생성|산출/,
);

export const example = anyOf(
  /\b(?:e\.g|eg|examples?|for instance|such as|like|say|samples?|imagine|suppose|hypothetical|naming|conventions?:)(?!\w)/,
  /\b(?:typical(?:ly)?|backticks?|monospace|inline code|code (?:spans?|font|formatting|fences?)|wording|phras\w+|spell\w*)\b/,
  /\b(?:[kK]ebab|snake|camel|pascal)[-_ ]?case\b|→|->|=>|\bbecomes?\b|(?:케밥|스네이크|카멜|파스칼) ?케이스|(?:ケバブ|スネーク|キャメル|パスカル)ケース|驼峰|命名/,
  /\b(?:ejemplo|exemplo|exemple|beispiel\w*|z\. ?B|p\. ?ej|ex:)|например|例|比如|如[ ：:`]|예시|예[:)]|예를/,
);

export const laterExample = /^\W*(?:or (?:an?|any|another|similar|the like|equivalent)|for (?:example|instance))\b/i;

/** "React's `index.js`", but not "the project's". */
export const otherOwner = /\b[A-Z][\w.]+['’]s $/;

/** An introduction to a list of things to make. */
export const creationOrder =
  /^(?:create|generate|scaffold)\b|\b(?:creates?|generates?|produces?|writes?|outputs?|artifacts|(?:go|belong) in)\b[^,]{0,80}:$/i;

export const plan = anyOf(
  /\b(?:planned|plans? to|future|proposed|suggested|recommended|upcoming|roadmap|todo|tbd|not yet|to (?:be|live)|will|would|later)\b/,
  /\b(?:consider|placeholders?|eventually|intended|ideal(?:ly)?|coming soon|next steps|phase \d|target (?:structure|layout|architecture))\b/,
  /\[ \]|计划|计劃|规划|建议|推荐|未来|待|予定|将来|推奨|예정|계획|향후|권장/,
);

/** Headings and introductions under which nothing describes the present. */
export const pastSection = anyOf(
  /\b(?:change ?log|(?<!\b(?:chat|message|conversation|command|search|order|session|browser) )history|recent (?:\w+ )?(?:changes|updates|work|fixes|results)|session (?:log|notes|summary)|release notes)\b/,
  /\b(?:removed|deleted|deprecated|retired|no longer|formerly|legacy|before:)|\b20\d\d-\d\d-\d\d\b|变更|更新日志|履歴|이력/,
  /^\W*(?:recently |already )?(?:completed|finished|done)(?: (?:work|tasks|items|steps))?\W*$/,
);

export const forbiddingSection = anyOf(
  /\b(?:never|don['’]?ts?|do not|must not|avoid|forbidden|prohibited|banned|anti-?patterns?|wrong|bad|not (?:used?|allowed))\b/,
  /❌|禁止|不要|금지/,
);

export const exampleSection = anyOf(
  /\b(?:examples?|samples?|templates?|naming|for instance|e\.g|typical|generic|(?:something|looks?) like)\b|示例|例|예시/,
  /\b(?:illustrat(?:ive|ion)|hypothetical|schematic\w*|(?:might|could|may|would) look)\b/,
  /\btypically (?!needs?\b|requires?\b|must\b|should\b)/,
  /\b(?:standard|common|usual|general|conventional|possible) (?:\w+ ){0,2}(?:structure|layout)\b|典型/,
  /\b(?:each|every|new) (?:\w+ ){1,2}(?:follows?|ha(?:s|ve)|contains?|should|must)\b/,
  /\badd (?:\w+ ){1,3}here\b/,
  /\b(?:writing|prose|documentation|markdown|commit message) (?:style|format\w*|conventions)\b/,
);

export const plannedSection = anyOf(
  /\b(?:planned|future|proposed|suggested|recommended|roadmap|todo|backlog|next steps|to (?:be )?(?:create|add|implement)\w*)\b/,
  /\b(?:(?:target|expected|intended|desired) (?:\w+ )?(?:structure|layout|architecture)|creates?:|generates?:|outputs?\b)/,
  /计划|规划|建议|推荐|输出|予定|推奨|出力|예정|계획|권장|출력/,
);

export const planTitle = /\b(?:plan|roadmap|blueprint|PRD)\b|计划|规划|計画|계획/i;

export const stageHeading = /(?:\b(?:phase|fase|milestone|sprint|etapa)|этап|阶段|フェーズ) ?\d/i;

/** Remarks in sample code, which say whether what follows is to be imitated. */
export const formerWay = /^\W*(?:before|old|previously|legacy|deprecated|instead of)\b/i;
export const rightWay = /✅|^\W*(?:good|after|new|correct|right|do|prefer\w*)\b/i;

/** A version that is named for what it brought or lacks, or for comparison, is not said to be the project's. */
export const otherVersion = anyOf(
  /\b(?:since|until|before|after|prior|older|earlier|newer than|below|introduc\w+|added|new in|starting|as of|up to|through)\b/,
  /\b(?:upgrad\w+|downgrad\w+|bump\w*|compatib\w+|compat|tested|verified|observed|reproduced|measured|matrix|backport\w*|bugs?|broke\w*|breaking|changed|if|when|unless)\b/,
  /\b(?:syntax|style|features?|docs|documentation|guide|behaviou?r|polyfill\w*|dropp?\w*|released?|ships?|bundles?)\b/,
);

/** What a script prints that has been kept only to turn its callers away. */
export const retirement = anyOf(
  /\b(?:was|is|been|script|command|target|task) (?:now )?(?:removed|renamed|replaced|retired|deprecated|obsolete|gone|moved)\b/,
  /\bno longer (?:exists|works|supported|available|used)\b|^\w+ \W{0,4}(?:deprecated|removed|obsolete)\b|\buse .{1,80} instead\b/,
);
