// The prefilter loads this file at every agent stop, so it imports nothing.
// Cues are matched against text in lower case, with asterisks removed and white space collapsed.

/** A claim needs one of these words, with the companion nearby where one is given. */
export interface Cue {
  word: RegExp;
  companion?: RegExp;
}

const either = (...parts: RegExp[]) => parts.map(({ source }) => source).join("|");
const cue = (...words: RegExp[]) => new RegExp(either(...words), "g");
const followedBy = (word: RegExp, next: RegExp) => new RegExp(`(?:${word.source})(?=${next.source})`);

const checkNoun =
  /test|spec|suite|e2e|unit|integration|smoke|regression|race|acceptance|build|compil|type|lint|vet|check/;
const checkTool =
  /tsc|tsgo|tsup|mypy|pyright|phpstan|ruff|flake8|clippy|biome|golangci|rubocop|jest|mocha|webpack|assemble/;
const check = new RegExp(either(checkNoun, checkTool));
const file = /\w\.[a-z]|dockerfile|makefile|license|codeowners|\.(?:env|[a-z]{1,20}(?:ignore|rc))/;

/** The end of a clause, or a word that is no noun: "clean up" and "pass a token" are not verdicts. */
const clauseEnd = /$|[_.]+(?!\w)|[^\w .`'"/=-]| [^a-z`"'-]| --? | -+>/;
const linkWord =
  / (?:a[st]\b|and|a[cfgl]|b[eu]|c[lo]|e[nv]|f[iro]|gr|h[eo]|[io]n|lo|now|ov|p[el]|re|s[iotu]|t[hw][ioe][sucr]|too?\b|twice|u[nps]|via|w[ih])/;
const noObject = new RegExp(either(clauseEnd, linkWord));
const work =
  / (?:the|an?|it|th(?:at|em|[eo]se)|every|both|my|our|\d|`|(?:\S+ ){0,4}(?:change|fix|work|commit|branch|update))/;

const asianStems =
  /通过|通過|通り|通っ|成功|合格|パス|修复|解决|提交|推送|新增|添加|补充|创建|新建|删除|しました|済み|통과|성공|했|없습/;
const cyrillicStems =
  /прох|прош|пройд|зел[её]н|успеш|без ошиб|исправ|устран|коммит|коммич|запуш|добав|напис|созда|удал/;
const spanishStems =
  /\bpas[aó]|en verde|compila |corr[ei]g|arregl|solucion|resuelt|hice |he hecho|añad|agreg[ua][éd]|creé|creado|elimin(?:é|ado)|borré/;
const portugueseStems = /\bpass(?:a[mnr]|a\b|ou)|resolvid|fiz |commitei|adicionei|escrevi|criei|removi |excluí|apaguei/;
const frenchStems = /\bpasse(?:nt)?\b|au vert|compile sans|j['’]ai|réussi|résolu/;
const germanStems =
  /grün|durch\b|erfolgreich|fehlerfrei|bestehen|bestanden|kompiliert|behoben|committet|eingecheckt|gepusht|hinzugefügt|ergänzt|erstellt|angelegt|gelöscht/;

export const otherLanguageCue = new RegExp(
  either(asianStems, cyrillicStems, spanishStems, portugueseStems, frenchStems, germanStems),
);

export const cues: Cue[] = [
  // Checks
  {
    word: cue(followedBy(/\bpass(?:es|ed|ing)?|green/, noObject)),
    companion: new RegExp(either(check, /\ball\b|everything|\d pass|package|crate|verification|validation/)),
  },
  { word: /\bpass(?:es|ed|ing) (?:all |the |its )*(?:`|lint|type|test|build|suite|spec|vet|compil)/g },
  { word: /[✅✓✔☑🟢]|check_mark|\[x\]|\d ?\/ ?\d/gu, companion: check },
  {
    word: cue(
      followedBy(/\b(?:clean(?:ly)?|succe\w+|ok|okay|happy|fine|clear)/, noObject),
      /exit\w* .{0,17}(?:0|zero)|has nothing to|-compliant/,
    ),
    companion: check,
  },
  {
    word: /\b(?:no|zero|0|without|none of) (?:\S+ ){0,4}(?:error|issue|warning|problem|finding|violation|fail|complaint|diagnostic|offen|regression)/g,
    companion: check,
  },
  {
    word: cue(
      followedBy(
        /\b(?:compile[sd]?|builds?|built|type-?checks|lints)/,
        /$|[.,;:!|)]| [^a-z`]| (?:and|but|clean|succ|fine|ok|again|now|with|in \d)/,
      ),
    ),
  },
  { word: /(?:build|compil)\S* (?:\S+ ){0,4}work|(?:typescript|ts) (?:\w+ )?compiles/g },
  // Files
  {
    word: /\b(?:create[ds]|added|adds|wrote|new|delete[ds]|remove[ds]|rid of) (?:[\w-]+ ){0,6}[(`[_]*(?:\S{0,200}\.[a-z]|dockerfile|makefile|license|codeowners|\w+\/)/g,
  },
  {
    word: cue(
      followedBy(
        /\b(?:created|added|new|deleted|removed)(?: \w+){0,3}? files?|\b(?:created|added|new|deleted|removed)(?: \w+ly)?/,
        clauseEnd,
      ),
      /new file/,
    ),
    companion: file,
  },
  // Git
  { word: cue(followedBy(/\b(?:committed|pushed|amended)/, new RegExp(either(noObject, work)))) },
  {
    word: /(?:\b(?:in|as)|commit(?: is)?)[:` ]{1,6}[\da-f]{7}|new commit|commits? (?:made|created|landed)|(?:commit|push) (?:succ|did succ|went thr)|(?:is now|now has) \w+ commits|branch(?:es)? (?:is|are) (?:now )?on |(?:made|created) (?:\w+ ){1,2}commit/g,
  },
  // Fixes
  {
    word: /\bfixed(?![a-z-])|^\W*fix[(:!]|fixes (?:#|an? |the )|(?:this|that|which) (?:\w+ ){0,3}fixes|fix is (?:in|comp|done|appl|impl|work)|fix: (?:i )?(?:\w+ed |(?:\S+ ){1,3}now )/g,
  },
  {
    word: /solve[ds]|corrected|patched|eliminated/g,
    companion:
      /bug|issue|problem|crash|error|regression|race|leak|deadlock|panic|hang|fail|flak|off-by|overflow|vulnerab|defect|exception|cause|#\d|(?:both|all|that|this|it)\S* (?:\w+ ){0,3}resolved/,
  },
  // New tests
  { word: /\b(?:adde?[ds]|wrote|written|created|introduced|includes|new) .{0,100}(?:test|specs|coverage)/g },
  { word: /(?:test|specs|coverage).{0,30}(?:added|written)|(?:with|as) (?:a )?regression test|added a regression/g },
];
