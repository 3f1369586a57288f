import { words } from "../commands/arguments.ts";
import type { Vocabulary } from "../contract/vocabulary.ts";

const programs = words("go gofmt golangci-lint");

export const vocabulary: Vocabulary = {
  programs: { common: programs, readers: programs },
  files: { data: ["mod"] },
  packages: {
    wellKnown: words(
      "cobra viper testify gomock ginkgo gomega gorm sqlx pgx logrus zerolog gin bubbletea lipgloss urfave gqlgen",
    ),
    rivals: [words("logrus zerolog")],
    labels: ["Go"],
    affixes: /^go-(?=\w{4})/,
  },
};
