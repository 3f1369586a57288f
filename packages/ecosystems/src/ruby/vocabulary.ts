import { words } from "../commands/arguments.ts";
import type { Vocabulary } from "../contract/vocabulary.ts";

export const vocabulary: Vocabulary = {
  programs: { common: words("bundle rails ruby rspec rubocop"), interpreters: ["ruby"], readers: ["rspec", "rubocop"] },
  files: { code: ["erb"], names: ["Rakefile", ".ruby-version"] },
  packages: {
    wellKnown: words("rspec rubocop sidekiq resque sinatra hanami capybara factory_bot webmock cancancan activerecord"),
    rivals: [words("sidekiq resque"), words("rspec minitest"), words("sinatra hanami")],
    installedAs: { activerecord: "rails" },
    labels: ["Ruby"],
  },
};
