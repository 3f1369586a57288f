import type { ToolReader } from "../tool.ts";
import { readAva } from "./ava.ts";
import { readBiome } from "./biome.ts";
import { readBunTest } from "./bun-test.ts";
import { readCargoTest } from "./cargo-test.ts";
import { readDenoTest } from "./deno-test.ts";
import { readDotnet } from "./dotnet.ts";
import { readEslint } from "./eslint.ts";
import { readGoDiagnostics } from "./go-diagnostics.ts";
import { readGoTest } from "./go-test.ts";
import { readGotestsum } from "./gotestsum.ts";
import { readGradle } from "./gradle.ts";
import { readJest } from "./jest.ts";
import { readMaven } from "./maven.ts";
import { readMocha } from "./mocha.ts";
import { readMypy } from "./mypy.ts";
import { readNext } from "./next.ts";
import { readNextest } from "./nextest.ts";
import { readNodeSpec } from "./node-spec.ts";
import { readNodeTap } from "./node-tap.ts";
import { readNodeTest } from "./node-test.ts";
import { readPhpunit } from "./phpunit.ts";
import { readPlaywright } from "./playwright.ts";
import { readPrettier } from "./prettier.ts";
import { readPyright } from "./pyright.ts";
import { readPytest } from "./pytest.ts";
import { readRspec } from "./rspec.ts";
import { readRuff } from "./ruff.ts";
import { readRustc } from "./rustc.ts";
import { readTsc } from "./tsc.ts";
import { readUnittest } from "./unittest.ts";
import { readVite } from "./vite.ts";
import { readVitest } from "./vitest.ts";
import { readWebpack } from "./webpack.ts";

export const toolReaders: readonly ToolReader[] = [
  readAva,
  readBiome,
  readBunTest,
  readCargoTest,
  readDenoTest,
  readDotnet,
  readEslint,
  readGoDiagnostics,
  readGoTest,
  readGotestsum,
  readGradle,
  readJest,
  readMaven,
  readMocha,
  readMypy,
  readNext,
  readNextest,
  readNodeSpec,
  readNodeTap,
  readNodeTest,
  readPhpunit,
  readPlaywright,
  readPrettier,
  readPyright,
  readPytest,
  readRspec,
  readRuff,
  readRustc,
  readTsc,
  readUnittest,
  readVite,
  readVitest,
  readWebpack,
];
