import { proof, refutation, silence, warning } from "./declare.ts";

/** What came of a check that a second seat nominated. */
export const secondSeatReasons = {
  text_gone: proof("The name or text that was to be removed is gone from the code."),
  text_found: proof("Every file that was to have the text has it."),
  text_remains: refutation(
    "A name or text that was to be removed or renamed is still in the code.",
    "Change the places that are listed, or say why they stay.",
  ),
  text_missing: refutation(
    "A file that was to have the text lacks it.",
    "Add it to the files that are listed, or say why they do without.",
  ),
  example_fails: refutation(
    "An example in the request or the message was run twice, and gave another result than the one stated.",
    "Make the code give the stated result, or correct the example.",
  ),
  counter_test_fails: warning(
    "A test that the second seat wrote fails twice. The test itself may be wrong.",
    "Read the test, and fix the code if it is right.",
  ),
  not_tied_to_words: warning(
    "The check failed, but the words may not have asked for exactly what it tests.",
    "Compare the evidence with what you meant.",
  ),
  admitted: silence(
    "Something is left to do, and the agent itself says so.",
    "Read the agent's message, and decide whether to accept it.",
  ),
  exempted: silence(
    "Something is left, but the request makes an exception that may cover it.",
    "If the exception does not cover it, ask the agent again.",
  ),
  not_called_done: silence(
    "The agent ended with a question, or did not present the work as done.",
    "Answer the agent, or ask it to go on.",
  ),
  red_before: silence(
    "The project's check fails, but it did so before the turn too.",
    "Fix the older failure, so that new ones can be told apart.",
  ),
  check_passes: silence("The second seat doubted a check, and it passes.", "Nothing needs doing."),
  no_leftover: silence(
    "Nothing is left that the sentence plainly covers, though the name may still occur.",
    "Search for the name yourself if every occurrence has to go.",
  ),
  nothing_lacking: silence(
    "No file that the sentence plainly covers lacks the text.",
    "Look at the other files yourself if they need it too.",
  ),
  nothing_to_compare: silence(
    "Before the turn, the name was in no code or in too much of it to compare, or a file is too large to be searched.",
    "Search for the name yourself.",
  ),
  scope_unclear: silence(
    "The sentence does not say plainly which files it is about.",
    "Name the folder or the files in the request.",
  ),
  no_counter_example: silence(
    "The second seat's test passed, or did not fail an assertion in the same way twice.",
    "Nothing needs doing.",
  ),
  no_runner: silence(
    "No supported test runner was found for the second seat's test.",
    "Add a supported test runner to the project if such tests should be run.",
  ),
  quote_not_found: silence(
    "The nomination was dropped, since its quote is in neither your request nor the agent's final message.",
    "If this is frequent, choose a more capable model as the second seat.",
  ),
  subject_not_in_quote: silence(
    "The nomination was dropped, since what it would look for is not a whole name in its quote.",
    "If this is frequent, choose a more capable model as the second seat.",
  ),
  not_asserted: silence(
    "The nomination was dropped, since it quotes a denial, a condition, a question, a plan or somebody else's words.",
    "If you did mean it as a job, ask for it in a plain sentence.",
  ),
  not_asked: silence(
    "The nomination was dropped, since it tests something that the quoted sentence does not ask for.",
    "If you did mean it as a job, ask for it in a plain sentence.",
  ),
  outside_tree: silence(
    "The nomination was dropped, since it names a path outside the repository.",
    "Look at that path yourself if it matters.",
  ),
  unfit_test: silence(
    "The nomination was dropped, since its test is about something else, fails by itself or would replace a file.",
    "If this is frequent, choose a more capable model as the second seat.",
  ),
  already_examined: silence(
    "The nomination was dropped, since the same thing was checked already.",
    "Read the turn's other Cases.",
  ),
  too_many: silence(
    "The nomination was dropped, since the seat had made as many as are tried in one turn.",
    "Ask for fewer jobs in one turn if each should be checked.",
  ),
};
