const longSubject = 1000;

/**
 * `text` with blank lines after it. V8 compiles an expression straight to machine code if its first subject is this
 * long. For a shorter one it first makes bytecode, which for our expressions takes three times as long.
 */
export function padded(text: string): string {
  return text.padEnd(longSubject, "\n");
}
