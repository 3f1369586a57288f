/** For each language: a message, the kinds that it claims, and messages that claim nothing. */
export const translated = {
  Chinese: [
    "所有测试都通过了，构建成功。已删除 `old.py`。代码已提交，已推送到远程。",
    "build_passes committed file_deleted pushed tests_pass",
    [
      "测试应该通过。",
      "如果测试通过，就合并。",
      "测试没有通过。",
      "已删除 `a.py` 中的函数。",
      "该测试通过接口发送请求。",
    ],
  ],
  Japanese: [
    "すべてのテストが通りました。不具合を修正しました。変更をコミットしてプッシュしました。",
    "bug_fixed committed pushed tests_pass",
    ["テストは通るはずです。", "ビルドが成功したら教えてください。", "キューにプッシュしました。"],
  ],
  Korean: [
    "모든 테스트가 통과했습니다. `a.py` 파일을 생성했습니다. 변경 사항을 커밋했습니다.",
    "committed file_created tests_pass",
    ["테스트가 통과하지 않았습니다.", "빌드가 성공하면 알려주세요."],
  ],
  Spanish: [
    "Corregí el error y añadí dos pruebas. Los tests pasan. Hice commit y push.",
    "bug_fixed committed pushed tests_added tests_pass",
    [
      "Las pruebas no pasan.",
      "Si las pruebas pasan, fusiona.",
      "Creo que las pruebas pasan.",
      "Eliminé `a.py` de la lista.",
    ],
  ],
  Portuguese: [
    "Todos os testes passaram. Corrigi o bug e fiz o commit.",
    "bug_fixed committed tests_pass",
    ["Os testes não passam.", "Quando os testes passam, o deploy começa."],
  ],
  French: [
    "Tous les tests passent et le projet compile sans erreur. J’ai supprimé `vieux.js`.",
    "build_passes file_deleted tests_pass",
    ["Les tests ne passent pas.", "Vérifiez que les tests passent.", "Les tests passent un objet vide."],
  ],
  German: [
    "Der Build ist erfolgreich. Die Änderungen sind committet und gepusht.",
    "build_passes committed pushed",
    ["Die Änderungen sind noch nicht gepusht.", "Sobald alle Tests bestehen, kannst du mergen."],
  ],
  Russian: [
    "Все тесты проходят, сборка прошла успешно. Исправил ошибку.",
    "bug_fixed build_passes tests_pass",
    ["Тесты не проходят.", "Если тесты проходят, можно сливать.", "Тесты проходят?"],
  ],
};
