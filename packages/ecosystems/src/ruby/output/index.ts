import type { Output } from "../../contract/output.ts";
import { anyOf } from "../../output/lines.ts";
import { readRubocop, readSorbet } from "./diagnostics.ts";
import { readUncaught } from "./exceptions.ts";
import { readMinitest } from "./minitest.ts";
import { readRspec } from "./rspec.ts";
import { readTestUnit } from "./test-unit.ts";

export const output: Output = {
  readers: [readRspec, readMinitest, readTestUnit, readRubocop, readSorbet],
  lastReaders: [readUncaught],
  // Rake stops at the first task that fails, and says so last.
  endedWell: (argv, output) =>
    argv.slice(0, 3).includes("rake") && !/rake aborted|^\(See full trace|^Tasks: TOP| failed!?$/m.test(output),
  boilerplate: /^rake aborted!$|^Command failed with status \(|^Tasks: TOP\b|^\(See full trace by running task/,
  lacks: {
    dependency: [
      /cannot load such file -- (?![/.])|GemNotFound|could not find (?:gem|compatible versions)|Gem::(?:MissingSpec|Load)Error/,
      /in (?:locally installed gems|any of the sources)|is not yet checked out|run `bundle install`|is not part of the bundle/,
    ],
    tool: [/your Ruby version is|is not currently included in the bundle|can't find (?:gem|executable)|Webdrivers::/],
    service: [/ActiveRecord::(?:NoDatabase|ConnectionNotEstablished|DatabaseConnection)/],
    variable: [/missing (?:encryption key|`?secret_key_base)|MessageEncryptor::InvalidMessage/],
    file: [/could not load database configuration|not present in the asset pipeline|MissingAssetError/],
    usage: [/don't know how to build task|no Rakefile found|could not locate Gemfile|unrecognized cop/],
  },
  // The names of tests and the frames of a stack, which may well speak of errors.
  harmless: anyOf(
    /^rspec '?\S+_spec\.rb\S* # /,
    /^[A-Z][\w:]*#test_.*(?::| = [\d.]+ s = [.FES])$/,
    /^\s+(?:# |from )?\S+\.rb:\d+:in [`'][^']*'$/,
  ),
};
