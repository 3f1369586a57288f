import type { Output } from "../../contract/output.ts";
import { readBuild } from "./build.ts";
import { readTests } from "./tests.ts";

export const output: Output = {
  readers: [readBuild, readTests],
  lacks: {
    dependency: [/error (?:NU1|NETSDK1004|NETSDK1064)\d*|dependencies manifest \(\S+\) was not found/],
    tool: [
      /NETSDK1045|NETSDK1147|NETSDK1100|MSB3644|MSB4236|compatible \.NET SDK was not found/,
      /must install or update \.NET|valid ICU package/,
    ],
    usage: [/error MSB10\d\d/],
  },
  // The names of tests and the frames of a stack, which may well speak of errors.
  harmless: /^ {2}(?:Passed|Failed|Skipped) .* \[[<\d][\w ]*\]$|^ +at [\w.<>`+|[\],]+\(.*\)(?: in \S+:(?:line )?\d+)?$/,
};
