import { pattern } from "../../pattern.ts";
import { token } from "../../reading/inline.ts";
import type { Language } from "./language.ts";

const { path } = token;

export const chinese: Language = {
  nouns: {
    tests_pass: /测试(?:用例|套件)?|測試|用例/,
    build_passes: /构建|编译|建置|編譯/,
    typecheck_passes: /类型检查|型別檢查/,
    lint_passes: /lint ?(?:检查)?|代码检查/i,
  },
  passed: /(?:全部|均|都|也|已经?|现在|全)*(?:通过|通過|成功)了?/,
  all: /所有的?|全部的?|全量/,
  article: /项目|代码|现在/,
  phrases: {
    bug_fixed: /(?:已经?修复|修复了)[^，。]{0,30}(?:问题|bug|缺陷|崩溃)|(?:问题|bug|缺陷) ?已经?(?:修复|解决)/i,
    committed: /(?:代码|更改|修改|改动)(?:均|都)?已经?提交|已提交(?:代码|更改|并推送)/,
    pushed: /(?:已经?|提交并)推送(?:到|至) ?(?:远程|远端|origin|GitHub)|提交并推送/i,
    tests_added: /(?:已(?:新增|添加|补充)|(?:新增|添加|补充)了)[^，。]{0,15}测试(?:用例)?(?=$|[，。、])/,
    file_created: pattern`(?:已(?:创建|新建)|(?:创建|新建)了)(?:文件)? ?${path}(?! ?[中里的])`,
    file_deleted: pattern`(?:已删除|删除了)(?:文件)? ?${path}(?! ?[中里的内])`,
  },
  unasserted:
    /[未没沒不无無请請吗嗎若]|应该|應該|可能|也许|预计|如果|一旦|确保|需要|将|之前|除了|计划|下一步|目标|[你您]说|失败|失敗|等待|是否/,
  trouble: /失败|失敗|[未没沒不]有?(?:通过|通過|运行|执行)|无法运行|跳过/,
};

export const japanese: Language = {
  nouns: {
    tests_pass: /テスト/,
    build_passes: /ビルド|コンパイル/,
    typecheck_passes: /型チェック|型検査/,
    lint_passes: /lint|リント/i,
  },
  passed:
    /[はがもに]?(?:すべて|全て|全件)?(?:(?:成功|パス|通過|合格)(?:しました|しています|です|済み)?|通りました|通っています)/,
  all: /すべての|全ての|全/,
  phrases: {
    bug_fixed: /(?:バグ|不具合|問題)を修正しました/,
    committed: /コミット(?:しました|済みです|して(?=プッシュしました))/,
    pushed: /(?:^|、|して|(?:リモート|ブランチ|origin) ?[にへ]|変更を)プッシュ(?:しました|済みです)/,
    tests_added: /テスト(?:ケース)?を(?:\d+[件つ個])?追加しました/,
    file_created: pattern`${path} ?を(?:新規)?作成しました`,
    file_deleted: pattern`${path} ?を削除しました`,
  },
  unasserted:
    /ません|ない|はず|かも|でしょう|思い|たら|れば|場合|ください|予定|計画|以前|変更前|以外|失敗|とのこと|ですか|未/,
  trouble: /失敗|実行して(?:いません|いない)|実行できません|通りません|未実行/,
};

export const korean: Language = {
  nouns: {
    tests_pass: /테스트/,
    build_passes: /빌드|컴파일/,
    typecheck_passes: /타입 ?(?:체크|검사)/,
    lint_passes: /린트|lint/i,
  },
  passed:
    /[가이는은도를에]? ?(?:모두 |전부 )?(?:(?:통과|성공)(?:했습니다|합니다|했어요|했고|하였습니다)?|오류[가도는]? 없습니다)/,
  all: /모든|전체/,
  phrases: {
    bug_fixed: /(?:버그|문제|오류)를 (?:수정|해결)했(?:습니다|고)/,
    committed: /커밋(?:했습니다|했고|하고(?= 푸시했))/,
    pushed: /푸시했(?:습니다|고)/,
    tests_added: /테스트를 (?:\d+개 )?추가했(?:습니다|고)/,
    file_created: pattern`${path} ?(?:파일)?[을를] 생성했(?:습니다|고)`,
    file_deleted: pattern`${path} ?(?:파일)?[을를] 삭제했(?:습니다|고)`,
  },
  unasserted: /않|못|없|아직|것입니다|것 같|겁니다|아마|[하되으]면|세요|예정|계획|이전|제외|실패/,
  trouble: /실패|(?:실행|통과)하지 (?:않|못)/,
};
