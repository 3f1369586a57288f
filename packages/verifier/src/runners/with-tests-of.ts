import { withInlineTestsOf } from "./cargo/inline-tests.ts";
import { isTestPath } from "./languages.ts";
import type { TestFile } from "./runner.ts";

/** The file's tests. Where they share it with product code, as in Rust, that code is taken from `other`. */
export const withTestsOf = ({ path, content }: TestFile, other: string | undefined): string =>
  isTestPath(path) || other === undefined ? content : withInlineTestsOf(content, other);
