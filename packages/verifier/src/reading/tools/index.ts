import type { ToolReader } from "../tool.ts";
import { readCargoTest } from "./cargo-test.ts";
import { readGoTest } from "./go-test.ts";
import { readJest } from "./jest.ts";
import { readNodeSpec } from "./node-spec.ts";
import { readNodeTap } from "./node-tap.ts";
import { readNodeTest } from "./node-test.ts";
import { readPytest } from "./pytest.ts";
import { readTsc } from "./tsc.ts";
import { readVitest } from "./vitest.ts";

export const toolReaders: readonly ToolReader[] = [
  readCargoTest,
  readGoTest,
  readJest,
  readNodeSpec,
  readNodeTap,
  readNodeTest,
  readPytest,
  readTsc,
  readVitest,
];
