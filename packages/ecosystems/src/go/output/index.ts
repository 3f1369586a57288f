import type { Output } from "../../contract/output.ts";
import { goEvent } from "./events.ts";
import { readGoDiagnostics } from "./go-diagnostics.ts";
import { readGoTest } from "./go-test.ts";
import { readGofmt } from "./gofmt.ts";
import { readGotestsum } from "./gotestsum.ts";

export const output: Output = {
  endsWithFailure: ["go test"],
  readers: [readGoDiagnostics, readGoTest, readGotestsum],
  lastReaders: [readGofmt],
  unwrap: goEvent,
  lacks: {
    tool: [/toolchain not available|download go1|go: downloading|requires go >=|used to build golangci-lint/],
    dependency: [
      /no required module provides|missing go\.sum entry|module lookup disabled|updates to go\.mod needed|inconsistent vendoring/,
    ],
    file: [/error obtaining VCS status/],
    resource: [/parallel golangci-lint is running/],
    usage: [/flag provided but not defined|go\.mod file not found|does not contain main module|matched no packages/],
  },
};
