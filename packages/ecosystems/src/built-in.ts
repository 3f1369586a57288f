import { bazel } from "./bazel/index.ts";
import { c } from "./c/index.ts";
import type { Ecosystem } from "./contract/ecosystem.ts";
import { dart } from "./dart/index.ts";
import { dotnet } from "./dotnet/index.ts";
import { elixir } from "./elixir/index.ts";
import { general } from "./general/index.ts";
import { go } from "./go/index.ts";
import { javascript } from "./javascript/index.ts";
import { jvm } from "./jvm/index.ts";
import { lua } from "./lua/index.ts";
import { php } from "./php/index.ts";
import { python } from "./python/index.ts";
import { ruby } from "./ruby/index.ts";
import { rust } from "./rust/index.ts";
import { sh } from "./sh/index.ts";
import { swift } from "./swift/index.ts";
import { tasks } from "./tasks/index.ts";
import { zig } from "./zig/index.ts";

/** Where two claim the same command or file, the earlier one has it. */
export const builtIn: Ecosystem[] = [
  javascript,
  python,
  go,
  rust,
  jvm,
  ruby,
  php,
  c,
  dotnet,
  swift,
  elixir,
  dart,
  zig,
  lua,
  sh,
  bazel,
  tasks,
  general,
];
