const scissors = / -{24} >8 -{24}$/;
/** Subjects in which git quotes another commit or names a branch. */
const borrowedSubject = /^(?:(?:Revert|Reapply) "|(?:fixup|squash|amend)! |Merge (?:branch|remote|tag|commit|pull) ?)/;
/** From here on, `merge --squash` and `merge --log` list the messages of other commits. */
const borrowedLog =
  /^(?:Squashed commit of the following:|\* (?:\S+|(?:commit|tag) '.+'|'.+' of \S+):(?: \(\d+ commits\))?)$/;

/** What the author says about this commit. Other lines are left empty, so that line numbers hold. */
export function ownWords(message: string, commentMark: string): string {
  const lines = message.split(/\r?\n/);
  const isMerge = /^(?:Merge|Squashed) /m.test(message);
  const end = lines.findIndex((line) => scissors.test(line) || (isMerge && borrowedLog.test(line)));
  return (end === -1 ? lines : lines.slice(0, end))
    .map((line) => (line.startsWith(commentMark) || borrowedSubject.test(line) ? "" : line))
    .join("\n");
}

/** With `core.commentChar=auto`, git picks a mark that begins no line of the message, and its own text ends the file. */
export function commentMarkOf(configured: string | undefined, message: string): string {
  if (configured !== "auto") return configured || "#";
  return /^([#;@!$%^&|:])(?: -{24} >8 -{24})?$/m.exec(message)?.[1] ?? "#";
}
