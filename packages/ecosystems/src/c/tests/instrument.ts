import type { Body, TestProgram } from "./cases.ts";
import marks from "./marks.h?raw";

/** Stands for the test file's absolute path, which only the run knows. */
export const pathPlaceholder = "CROSSEXAMINE_TEST_PATH";

/** The project's warnings must not fall on what is added, and a release build must not drop the test's assertions. */
const opening = `#pragma GCC system_header
#undef NDEBUG
static const char *crossexamine_enter(const char *name);
static void crossexamine_leave(const char **name);
#line 1 "${pathPlaceholder}"
`;

const marking = ({ name }: Body) =>
  ` const char *crossexamine_body __attribute__((cleanup(crossexamine_leave))) = crossexamine_enter("${name}");`;

/**
 * The test file with a mark at the start of each body. No framework tells whether a crash came from a body or from its
 * set-up, and the marks do. The tests that are not `wanted` return at once. Every line keeps its number.
 */
export function instrument(source: string, { tests, hooks }: TestProgram, wanted: readonly Body[]): string {
  const additions = [...tests, ...hooks].sort((a, b) => a.start - b.start);
  const parts = additions.map((body, at) => {
    const added = wanted.includes(body) || hooks.includes(body) ? marking(body) : " return;";
    return source.slice(additions[at - 1]?.start ?? 0, body.start) + added;
  });
  const text = parts.join("") + source.slice(additions.at(-1)?.start ?? 0);
  return `${opening}${text.replace(/^\uFEFF/, "")}\n\n${marks}`;
}
