import { posix } from "node:path";
import type { DeclaredVersion, Facts } from "../contract/facts.ts";
import { readText } from "../files/project.ts";
import { toolchainRequired, versionsRequired } from "../files/versions.ts";
import { gemfiles, gemOn, lockfiles } from "./gems.ts";

const language = ["Ruby"];
const namesOf = (gem: string) => (gem === "rails" ? [gem, "Ruby on Rails"] : [gem]);

function declaredOn(line: string): DeclaredVersion[] {
  const gem = gemOn(line);
  if (gem) return versionsRequired(namesOf(gem.name), gem.requirement);
  const wanted = /^\s*(?:ruby[ (]|\w+\.required_ruby_version *=[^"']*)["']([^"']+)/.exec(line)?.[1];
  return toolchainRequired(language, wanted);
}

function lockedOn(line: string): DeclaredVersion[] {
  const [, name, version] = /^ {4}([\w.-]+) \((\d[\d.]*)/.exec(line) ?? [];
  return name === undefined ? [] : versionsRequired(namesOf(name), version);
}

export const facts: Facts = {
  otherFiles: /(?:^|\/)Rakefile$|\.erb$/,
  inheritance:
    /^\s*(?:class [\w:]+ <|(?:include|extend|prepend|delegate|def_delegators?)\b)|\b(?:method_missing|define_method)\b/,
  definitions: [
    /\.on\(.{0,10}["']--(?<name>[\w-]+)/,
    /^\s*(?:class|module) (?:\w+::)*(?<name>[A-Z]\w*)/,
    /^\s*(?:\w+ )?def (?:self\.)?(?<name>\w+)/,
    /^\s*(?<name>[A-Z]\w*) += /,
    /^\s*(?:attr_\w+|scope|has_many|has_one|belongs_to|alias_method|define_method)[ (]:(?<name>\w+)/,
  ],
  defaults: [
    /^\s*(?<name>[A-Z][A-Z\d_]*) += (?<value>[^#]+?)(?:\.freeze)?(?: #.*)?$/,
    /\bENV\.fetch\(["'](?<name>\w+)["'](?:, |\) \{ )(?<value>[^,(){}]+?)(?:\)| \})/,
    /\bENV\[["'](?<name>\w+)["']\] \|\| (?<value>"[^"]*"|'[^']*'|[\d.]+)/,
  ],
  languageNames:
    /(?:method|const|respond_to)_missing|(?:singleton_)?method_(?:added|removed|undefined)|initialize_(?:copy|dup|clone)|to_(?:[sahifr]|str|ary|hash|int|proc|sym|json|path|enum)|marshal_(?:dump|load)|deconstruct_keys|respond_to/,
  toolVariables:
    /(?:BUNDLE|GEM|RAILS|RACK|RBENV|RUBOCOP|SPRING|MT)_\w+|RUBY\w*|TESTOPTS|TEST|SPEC(?:_OPTS)?|SEED|PARALLEL_WORKERS|DISABLE_SPRING|DATABASE_URL|SECRET_KEY_BASE/,
  versions: {
    names: [...gemfiles, "*.gemspec", ".ruby-version", ...lockfiles],
    async versionsIn(project, path) {
      const [name, text = ""] = [posix.basename(path), await readText(project, ".", path)];
      if (name === ".ruby-version") return toolchainRequired(language, text.trim().replace(/^ruby-/, ""));
      return text.split("\n").flatMap(lockfiles.includes(name) ? lockedOn : declaredOn);
    },
  },
};
