import { anyWord, pattern } from "../../pattern.ts";
import { token } from "../../reading/inline.ts";
import type { Language } from "./language.ts";

const { path } = token;

export const spanish: Language = {
  nouns: {
    tests_pass: anyWord`pruebas, tests`,
    build_passes: anyWord`compilación, build`,
    typecheck_passes: anyWord`(?:comprobación|verificación) de tipos`,
    lint_passes: anyWord`lint, linter`,
  },
  passed: /(?:ahora |ya )?(?:pasan?|pasaron|pasó|están? en verde)(?: correctamente| sin errores)?/,
  all: anyWord`tod[ao]s l[ao]s`,
  article: anyWord`el, la, l[ao]s`,
  phrases: {
    build_passes: anyWord`compila (?:sin errores|correctamente)`,
    bug_fixed: anyWord`(?:corregí|arreglé|he (?:corregido|arreglado|solucionado)) (?:el|un) (?:error|bug|fallo|problema),
      (?:error|bug|fallo|problema) (?:ya )?(?:está|quedó) (?:corregido|solucionado|resuelto)`,
    committed: anyWord`(?:hice|he hecho) (?:el |un )?commit`,
    pushed: anyWord`(?:hice|he hecho) (?:el )?(?:commit y )?push`,
    tests_added: anyWord`(?:añadí|agregué|he (?:añadido|agregado)) (?:\S+ )?(?:pruebas?|tests?)`,
    file_created: pattern`(?:creé|he creado) (?:el archivo )?${path}`,
    file_deleted: pattern`(?:eliminé|borré|he eliminado) (?:el archivo )?${path}(?! del? )`,
  },
  unasserted: anyWord`no, ni, nunca, ningun[ao]?, deber[íi]an?, deben?, quizás?, probablemente, creo, si, cuando, una vez, que,
    voy a, antes, excepto, salvo, casi, algun[ao]s, mayoría, plan, próximos pasos, falla\w*`,
  trouble: anyWord`fallan?, fallaron, falló, no (?:pude|he podido) ejecutar, no ejecuté, no pasan?`,
};

export const portuguese: Language = {
  nouns: {
    tests_pass: anyWord`testes`,
    build_passes: anyWord`compilação, build`,
    typecheck_passes: anyWord`(?:verificação|checagem) de tipos, typecheck`,
    lint_passes: anyWord`lint, linter`,
  },
  passed: /(?:agora )?(?:passam?|passaram|passou|(?:estão |está )?passando)(?: com sucesso| sem erros)?/,
  all: anyWord`todos os`,
  article: anyWord`os?, a`,
  phrases: {
    build_passes: anyWord`compila (?:sem erros|com sucesso)`,
    bug_fixed: anyWord`corrigi (?:o|um) (?:erro|bug|problema), (?:erro|bug|problema) (?:foi|está) (?:corrigido|resolvido)`,
    committed: anyWord`fiz (?:o |um )?commit, commitei`,
    pushed: anyWord`fiz (?:o )?(?:commit e (?:o )?)?push`,
    tests_added: anyWord`(?:adicionei|escrevi) (?:\S+ )?testes?`,
    file_created: pattern`criei (?:o arquivo )?${path}`,
    file_deleted: pattern`(?:removi|excluí|apaguei) (?:o arquivo )?${path}(?! d[eoa] )`,
  },
  unasserted: anyWord`não, nem, nunca, nenhum, devem?, deveriam?, talvez, provavelmente, acho, se, quando, que, vou, antes,
    exceto, quase, alguns, maioria, plano, próximos passos, falha\w*`,
  trouble: anyWord`falham?, falharam, falhou, falhando, não (?:consegui )?(?:execut|rod)\w+, não passam?`,
};

export const french: Language = {
  nouns: {
    tests_pass: anyWord`tests`,
    build_passes: anyWord`compilation, build`,
    typecheck_passes: anyWord`vérification des types`,
    lint_passes: anyWord`lint, linter`,
  },
  passed:
    /(?:passe(?:nt)?|réussi(?:t|ssent)|ont réussi|(?:sont|est) au vert)(?: maintenant| désormais| sans erreurs?| avec succès)?/,
  all: anyWord`tous les`,
  article: anyWord`les?, la`,
  phrases: {
    build_passes: anyWord`compile sans erreurs?`,
    bug_fixed: anyWord`j'ai corrigé (?:le|un) (?:bug|bogue|problème), (?:bug|bogue|problème) est (?:corrigé|résolu)`,
    committed: anyWord`j'ai (?:committ?é|fait le commit)`,
    pushed: anyWord`j'ai (?:committ?é et )?poussé (?:la branche|les (?:modifications|changements)|le commit)`,
    tests_added: anyWord`j'ai (?:ajouté|écrit) (?:\S+ )?tests?`,
    file_created: pattern`j'ai créé (?:le fichier )?${path}`,
    file_deleted: pattern`j'ai supprimé (?:le fichier )?${path}(?! d[eu] )`,
  },
  unasserted: anyWord`ne, n, pas, jamais, aucun, devrai(?:en)?t, doi(?:ven)?t, peut-être, probablement, si, quand, lorsque, une fois,
    que?, vais, avant, sauf, presque, certains, plupart, plan, prochaines étapes, échou\w+`,
  trouble: anyWord`échou(?:e|ent|é), échecs?, pas (?:pu )?(?:lanc|exécut)(?:er|és?), ne passe(?:nt)? pas`,
};
