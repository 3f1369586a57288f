import { words } from "../commands/arguments.ts";

const byMark = {
  "#": words("pl pm r jl nim cr tcl awk zsh fish ps1 psm1 gd nu nix tf coffee"),
  "--": words("hs elm purs sql adb ads vhd"),
  "//": words("groovy d v sv sol gleam res m mm pas hx odin"),
  ";": words("clj cljs cljc el lisp scm rkt"),
  "%": words("erl hrl"),
  "!": words("f90 f95"),
};

/** By extension, what starts a comment in the languages that have no ecosystem. */
export const lineComments: ReadonlyMap<string, string> = new Map(
  Object.entries(byMark).flatMap(([mark, extensions]) => extensions.map((extension) => [extension, mark] as const)),
);
