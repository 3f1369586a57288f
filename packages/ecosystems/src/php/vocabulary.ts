import { words } from "../commands/arguments.ts";
import type { Vocabulary } from "../contract/vocabulary.ts";

export const vocabulary: Vocabulary = {
  programs: { common: words("php phpunit phpstan"), interpreters: ["php"], readers: ["phpunit"] },
  files: { code: ["twig"], data: ["neon"], localFolders: ["vendor"] },
  packages: {
    wellKnown: words("laravel symfony livewire guzzle monolog mockery"),
    rivals: [words("laravel symfony")],
    labels: ["PHP", "Composer"],
  },
};
