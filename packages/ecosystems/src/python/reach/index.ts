import type { HiddenTies, Reach } from "../../contract/reach.ts";
import { linksOf } from "./links.ts";
import { tools } from "./tools.ts";

const ties: HiddenTies = {
  loads:
    /\b(?:import_module|__import__)\((?!["']\w[\w.]{0,300}["'][,)])|\b(?:spec_from_file_location|SourceFileLoader|iter_modules|walk_packages|entry_points\(|runpy|sys\.executable|pytester|testdir|autodiscover|load_setuptools_entrypoints)|(?<![\w.])exec\(|^(?:from|import) (?:django|alembic|hydra|scrapy|airflow|sphinx)\b/m,
  starts: /\b(?:subprocess|pexpect|os\.(?:system|popen|exec\w{1,3})|create_subprocess_\w{1,5})\b|^import sh$/m,
  lists: /\b(?:[ri]?glob|iterdir|walk|listdir|scandir|copytree)\(/,
  locates: /\b(?:__file__|__path__|getfile|getsourcefile|resources\.files)\b/,
  climbs:
    /\.parent\.parent\b|\.parents\b|\bdirname\(\s{0,40}(?:os\.path\.)?dirname|\bpardir\b|\b(?:getfile|getsourcefile|resources\.files)\b|\.__(?:file|path)__/,
  usesFolder: /\b(?:getcwd|Path\.cwd|rootdir|rootpath)\b|\b(?:Path|listdir|scandir)\(\)/,
  reads: /\b(?:open|read_text|read_bytes)\(/,
  leaks:
    /\b(?:os\.environ|sys\.modules)(?:\[[^\]\n]{1,99}\] = |\.(?:update|pop|setdefault|clear)\()|\bos\.chdir\(|(?<![\w.])setattr\(|\bimportlib\.reload\(|\bpatch\b.{1,200}\.start\(\)|\b(?:basicConfig|setlocale|set_event_loop\w{0,7})\(|\bscope=["'](?:session|package)/,
  holdsState:
    /^[ \t]{1,40}global \w|^\w{1,99}(?::[^=\n]{1,200})? = (?:\[\]|\{\}|(?:dict|list|set|defaultdict|OrderedDict|\w{0,40}Registry)\()/m,
};

export const reach: Reach = { tools, linker: async () => linksOf, ties };
