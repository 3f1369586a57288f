import type { Output } from "../../contract/output.ts";
import { readFormatters } from "./formatters.ts";
import { readMypy } from "./mypy.ts";
import { readPyright } from "./pyright.ts";
import { readPytest } from "./pytest.ts";
import { readRuff } from "./ruff.ts";
import { readSessions } from "./sessions.ts";
import { readUnittest } from "./unittest.ts";

/** pytest reports an interruption or a missed threshold within this many lines of its summary. */
const closingLines = 4;

export const output: Output = {
  readers: [readFormatters, readMypy, readPyright, readPytest, readRuff, readUnittest],
  readTaskResults: readSessions,
  mayFailUnseen: (tool, lines, kept) =>
    tool === "pytest" &&
    kept !== "start" &&
    !lines.some((line) => line.endsWith("[100%]")) &&
    lines.filter((line) => !/^(?:SKIPPED|XFAIL|XPASS|PASSED) |short test summary/.test(line)).length < closingLines,
  lacks: {
    network: [/gaierror|\bURLError/],
    tool: [/no (?:python )?interpreter found|could not find python interpreter|python interpreter \S+ not found/],
    usage: [/provided environments not found|^nox > Sessions not found/],
    dependency: [
      /no matching distribution found|no module named|PackageNotFoundError|DistributionNotFound|cannot find implementation or library stub/,
      /import "\w[\w.]*" could not be resolved|async def functions are not natively supported|fixture '\w+' not found/,
    ],
    variable: [/ImproperlyConfigured/],
  },
  errorPrefix: /E\s+|ERROR \S+ - /,
  explanation: /[ \t]{0,200}\+\s+(?:where|and) /,
  bareAssertion: /assert (?:not )?(?:True|False|None)|\b\w+ is not (?:true|false)/,
};
