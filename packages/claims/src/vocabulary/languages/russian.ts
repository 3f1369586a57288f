import { anyWord, pattern } from "../../pattern.ts";
import { token } from "../../reading/inline.ts";
import type { Language } from "./language.ts";

const { path } = token;

export const russian: Language = {
  nouns: {
    tests_pass: anyWord`тест(?:ы|а|ов)`,
    build_passes: anyWord`сборка`,
    typecheck_passes: anyWord`проверка типов`,
    lint_passes: anyWord`линтер, линт`,
  },
  passed:
    /(?:теперь |успешно )?(?:проход[ия]т|прош(?:ли|ла|[её]л)|пройдены|зел[её]ные|успешна)(?: успешно| без ошибок)?/,
  all: anyWord`все`,
  phrases: {
    build_passes: anyWord`(?:собирается|компилируется) без ошибок`,
    bug_fixed: anyWord`исправила? (?:баг|ошибку|проблему), (?:баг|ошибка|проблема) (?:исправлена?|устранена?)`,
    committed: anyWord`закоммичен[оы]?, закоммитила?, сделала? коммит`,
    pushed: anyWord`запушен[аоы]?, запушила?`,
    tests_added: anyWord`(?:добавила?|добавлены?|написала?) (?:\S+ )?тест(?:ы|а|ов)?`,
    file_created: pattern`(?:создала?|создан) (?:файл )?${path}`,
    file_deleted: pattern`(?:удалила?|удал[её]н) (?:файл )?${path}(?! из )`,
  },
  unasserted: anyWord`не, нет, ни, ничего, должн[аоы], должен, возможно, вероятно, наверное, если, когда, что, чтобы, ли, бы,
    буд[еу]т, раньше, до, кроме, почти, некоторые, вы, ты, план, следующие шаги, пада[ею]т`,
  trouble: anyWord`пада[ею]т, упал[аи]?, не (?:запускала?|запускались|проход[ия]т|удалось запустить)`,
};
