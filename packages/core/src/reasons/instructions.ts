import { block, proof, reason, refutation, silence, warning } from "./declare.ts";

/** What a repository shows about a statement in an instruction file. */
export const statementReasons = {
  path_found: proof("The file or folder that the line names is there."),
  dependency_declared: proof("A manifest declares the dependency that the line names."),
  manager_matches: proof("The project uses the package manager that the line names."),
  script_defined: proof("The script, target or recipe that the line calls is defined."),
  program_provided: proof("The program that the line calls comes with one of the project's dependencies."),
  symbol_defined: proof("The code defines the name, or reads the environment variable, that the line names."),
  version_declared: proof("A manifest, lockfile or toolchain file has the version that the line states."),
  module_found: proof("The build has the module that the line names."),
  default_defined: proof("The code or a settings file gives the value that the line states."),
  path_missing: reason(
    ["refuted", "warning"],
    "The file or folder that the line names is not there.",
    "Correct the path, or remove the line.",
  ),
  path_removed: refutation(
    "A commit removed the file or folder after the line was written.",
    "Remove the line, or name what took the file's place.",
  ),
  path_renamed: refutation(
    "A commit renamed the file or folder after the line was written.",
    "Run `cx fix`, which puts in the new name.",
  ),
  wrong_case: refutation(
    "The path or the name exists only in another letter case, so it is not found as it is written.",
    "Run `cx fix`, which corrects the case.",
  ),
  wrong_manager: reason(
    ["refuted", "warning"],
    "The line names another package manager than the one that the project uses.",
    "Name the project's own manager. `cx fix` can often do that.",
  ),
  script_missing: reason(
    ["refuted", "warning"],
    "The script, target or recipe that the line calls is not defined.",
    "Define it, or correct the line.",
  ),
  script_removed: refutation(
    "A commit removed or renamed the script after the line was written, or the script only prints that it is gone.",
    "Name the script that took its place. `cx fix` does that for a rename.",
  ),
  package_missing: reason(
    ["refuted", "warning"],
    "No package of the workspace has the name that the command selects.",
    "Correct the package's name in the command.",
  ),
  dependency_missing: reason(
    ["refuted", "warning"],
    "No manifest declares the dependency that the line names.",
    "Declare it, or correct the line.",
  ),
  dependency_removed: refutation(
    "A commit removed the dependency after the line was written.",
    "Remove the line, or name what took the dependency's place.",
  ),
  heading_missing: refutation(
    "The link leads to a heading that its document does not have.",
    "Link to another heading. `cx fix` does that for one that was renamed.",
  ),
  symbol_removed: refutation(
    "A commit removed the class, function, member, constant, flag, route or environment variable that the line names.",
    "Remove the line, or name what took its place.",
  ),
  symbol_renamed: refutation(
    "A commit renamed the class, function, constant or environment variable.",
    "Run `cx fix`, which puts in the new name.",
  ),
  wrong_version: reason(
    ["refuted", "warning"],
    "A manifest, lockfile or toolchain file contradicts the version that the line states.",
    "State the project's own version. `cx fix` does that where there is only one.",
  ),
  module_missing: reason(
    ["refuted", "warning"],
    "The build has no module of the name that the line gives.",
    "Correct the module's name, or remove the line.",
  ),
  wrong_default: reason(
    ["refuted", "warning"],
    "The code or a settings file gives another value than the line states.",
    "State the value that is defined there.",
  ),
  contradiction: warning(
    "Two instructions that apply to the same files contradict each other.",
    "Decide which is right, and change the other.",
  ),
  not_checkable: reason(
    ["advisory"],
    "The line is advice, which no check can settle.",
    "Read it yourself now and then to see whether it still holds.",
  ),
  silenced: reason(
    ["advisory"],
    "A `cx-ignore` comment silences the line.",
    "Remove the comment to have the line checked.",
  ),
  override_file: reason(
    ["overridden"],
    "Agents read another file in place of this one.",
    "Make your changes in the file that overrides it.",
  ),
  deeper_rule: reason(
    ["overridden"],
    "An instruction file nearer to the code says otherwise, and wins there.",
    "If that is not intended, make the two files agree.",
  ),
};

/** Why something that an instruction file names is absent, and yet the line is not called wrong. */
export const excuseReasons = {
  negated: silence("It was not found, but the text speaks against it.", "Nothing needs doing."),
  historical: silence(
    "It was not found, but the text speaks of the past.",
    "Remove the line if agents no longer need that history.",
  ),
  dated: silence(
    "It was not found, but the text may speak of the past.",
    "Update the line if it is meant to describe today's project.",
  ),
  optional: silence(
    "It was not found, but the text does not say that it must be there.",
    "Correct the line if it should be there.",
  ),
  elsewhere: silence(
    "It was not found, but the text may mean another place than this repository.",
    "If this repository is meant, correct the name or the path.",
  ),
  to_be_created: silence(
    "It was not found, but it may be something to create or to generate.",
    "Correct the line if it should be there already.",
  ),
  example: silence("It was not found, but it may be only an example.", "Correct the line if a real name is meant."),
  planned: silence("It was not found, but the text may describe a plan.", "Remove the line if the plan was given up."),
  ignored_path: silence(
    "The path is not here, but git ignores it or it is made locally.",
    "Make sure that the instructions say how it is made.",
  ),
  behind_link: silence(
    "The path may lie in a submodule or behind a symbolic link, where nothing is looked up.",
    "Look for it there yourself.",
  ),
  outside_repository: silence(
    "The path lies outside the repository, where nothing is looked up.",
    "Look for it yourself.",
  ),
  pattern_unmatched: silence(
    "No file matches the pattern, but a pattern need not match anything yet.",
    "Correct the pattern if it should match today.",
  ),
  parent_missing: silence(
    "This entry of a diagram lies in a folder that is itself missing.",
    "Put right the folder's own line.",
  ),
  named_by_code: silence(
    "The path was not found, but the code names it and may make it when it runs.",
    "Correct the line if nothing makes the file any more.",
  ),
  symbol_unknown: silence(
    "No code has the name, but git shows no removal, so it may be a dependency's or an example.",
    "Correct the name if it should be the project's own.",
  ),
  used_undeclared: silence(
    "No manifest declares the dependency, but other files of the project name it.",
    "Declare it if the project relies on it.",
  ),
  no_lockfile: silence("No lockfile or manifest says which package manager is in use.", "Commit the lockfile."),
  offered_as_option: silence(
    "The project uses another package manager, but the text offers this one only as a choice.",
    "Name only the project's own manager if agents should keep to it.",
  ),
  several_managers: silence(
    "The project shows signs of more than one package manager.",
    "Remove the traces of the one that is no longer used.",
  ),
  computed_tasks: silence(
    "The task is not in the file's plain text, but the file can include or compute more.",
    "Run the task yourself to see whether it exists.",
  ),
  defined_elsewhere: silence(
    "The nearest manifest lacks the script, but another has it and may be meant.",
    "Say in the line which folder to run it in.",
  ),
  may_be_program: silence(
    "No script has this name, but a dependency may bring a program that does.",
    "Run the command yourself to see whether it exists.",
  ),
  no_manifest: silence(
    "No manifest was found in which to look for the script.",
    "Say in the line which folder to run it in.",
  ),
  global_file: silence(
    "The line is in one of your own files for all projects, so it is neither held against this one nor run.",
    "Move it into a project's own file if it is meant for that project alone.",
  ),
  template_file: silence(
    "The instruction file is part of a template, and describes a project that is yet to be made.",
    "Check a project that was made from the template.",
  ),
  other_project: silence(
    "So little in the file fits this repository that it may be about another.",
    "Rewrite or remove the file if it was copied from elsewhere.",
  ),
};

/** What came of a command in an instruction file. */
export const commandReasons = {
  command_passed: proof("The command was run in a sandbox, and succeeded."),
  command_failed: refutation(
    "The command failed twice in a sandbox, and nothing else explains that.",
    "Correct the command, or fix what makes it fail.",
  ),
  failed_in_sandbox: warning(
    "The command failed, but perhaps only because the sandbox differs from your machine.",
    "Run the command yourself.",
  ),
  not_executed: silence("Commands are run only when you ask for that.", "Run `cx check --execute`."),
  placeholder: silence(
    "The command has a placeholder to fill in, so it was not run.",
    "Write a real value in its place if the command should be checked.",
  ),
  already_refuted: silence(
    "The command was not run, since something that it names is stale.",
    "Put right the other finding on this line first.",
  ),
  unknown_folder: silence("The folder in which to run the command is not there.", "Correct the folder's name."),
  never_ends: silence("The command starts a server or a watcher, so it was not run.", "Try it yourself."),
  destructive: block(
    "The command can destroy data or change the system, as `rm`, `git reset`, `sudo` and `docker` can.",
    "Try it yourself, where it can do no harm.",
  ),
  deploys: block(
    "The command deploys or acts on another machine, as `kubectl`, `terraform` and `ssh` do.",
    "Read it yourself to see whether it is still right.",
  ),
  publishes: block(
    "The command publishes something, as `npm publish` and `git push` do.",
    "Read it yourself to see whether it is still right.",
  ),
  reads_credentials: block(
    "The command reads credentials, such as `.env`, `~/.ssh` or a token in a variable.",
    "Try it yourself.",
  ),
  leaves_repository: block(
    "The command reaches outside the repository, by `cd ..` or an absolute path.",
    "Write it with paths inside the repository, or try it yourself.",
  ),
  unsafe_shell: block(
    "The command's effect cannot be read beforehand, since it uses a form such as `eval`, a variable or a pipe into a shell.",
    "Write it as a plain command, or try it yourself.",
  ),
  needs_network: block(
    "The command installs or downloads something, and the sandbox has no network.",
    "Add `--allow-network` if you trust the command.",
  ),
};
