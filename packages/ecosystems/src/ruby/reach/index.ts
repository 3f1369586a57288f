import type { HiddenTies, Reach } from "../../contract/reach.ts";
import { linkerFor } from "./links.ts";
import { tools } from "./tools.ts";

const ties: HiddenTies = {
  loads:
    /\b(?:const_get|const_missing|(?:safe_)?constantize|ObjectSpace|descendants|subclasses|eager_load\w*|RbConfig\.ruby|Gem\.ruby)\b|(?<![\w.])(?:eval|load)[ (]/,
  starts:
    /(?<![\w.])(?:system|spawn|exec)[ (]|\b(?:Open3|PTY|IO\.popen|Process\.spawn|Aruba)\b|%x[({[]|(?:^|[=( ])`\w/m,
  lists: /\bDir(?:\[|\.(?:glob|entries|children|each_child|foreach))|\.(?:glob|children)\b|\bFind\.find\b/,
  locates: /\b(?:__dir__|__FILE__|source_location)\b/,
  climbs: /\.parent\b|\.root\b|\bsource_location\b/,
  usesFolder: /\bDir\.(?:pwd|getwd)\b|\.root\b/,
  reads: /\b(?:File|IO|YAML)\.(?:read|open|binread|foreach|load_file)/,
  leaks:
    /\bENV(?:\[[^\]\n]{1,99}\] (?:\|\|)?= |\.(?:delete|update|merge!|store|clear))|\$\w{1,99} = |\bDir\.chdir\b|\b(?:const_set|remove_const|class_eval|module_eval|define_method|define_singleton_method|class_variable_set|configure|shared_examples(?:_for)?|shared_context|Matchers\.define)\b|\b[A-Z]\w{0,99}\.(?:include|prepend|extend|send|\w{1,99} = )/,
  holdsState:
    /@@\w|\bdef self\.(?:inherited|included|register\w{0,20})\b|\bclass << self\b|^ {0,8}[A-Z_]{1,99} = (?:\[\]|\{\})$/m,
};

export const reach: Reach = { tools, linker: linkerFor, ties };
