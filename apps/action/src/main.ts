import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as actions from "@actions/core";
import { explanationOf, InputError, maskSecrets, messageOf, secretValues } from "@crossexamine/core";
import { mergeSettings, readUserSettings } from "@crossexamine/settings";
import { chooseSandbox, findRepository } from "@crossexamine/verifier";
import { annotate } from "./annotate.ts";
import { findBase } from "./base.ts";
import { updateComment } from "./comment.ts";
import { cxIn } from "./cx.ts";
import { examinePullRequest, objectsTo } from "./examine.ts";
import { type Inputs, inputVariable, isFromFork, readInputs, readPullRequest } from "./inputs.ts";
import { publish } from "./publish.ts";

const masked = (text: string) => maskSecrets(text, secretValues(process.env));

/** The CLI gets the workflow's settings as its user's, and no token. */
function environmentFor({ settings }: Inputs, scratch: string): NodeJS.ProcessEnv {
  const env = { ...process.env, [inputVariable("token")]: undefined };
  if (settings === "") return env;
  mkdirSync(join(scratch, "config/crossexamine"), { recursive: true });
  writeFileSync(join(scratch, "config/crossexamine/config.json"), settings);
  return { ...env, XDG_CONFIG_HOME: join(scratch, "config") };
}

/** The CLI would fall back to a plain copy, where a pull request's code could read the job's secrets. */
async function whyNoSandbox(env: NodeJS.ProcessEnv): Promise<string | undefined> {
  const { sandbox: preference, container } = mergeSettings(readUserSettings(env), {});
  const choice = await chooseSandbox({ preference, containerImage: container.image, allowCopy: false });
  return choice.available ? undefined : `${choice.problem} ${choice.remedy}`;
}

async function main(): Promise<void> {
  const [inputs, pullRequest] = [readInputs(process.env), readPullRequest(process.env)];
  const repository = await findRepository(process.cwd());
  if (!repository) throw new InputError("The workspace holds no repository", "Run actions/checkout first.");
  const base = await findBase(repository, pullRequest);
  const scratch = mkdtempSync(join(process.env.RUNNER_TEMP ?? tmpdir(), "cx-action-"));
  const env = environmentFor(inputs, scratch);

  const job = { cx: cxIn(repository.root, env), inputs, pullRequest, base, noSandbox: await whyNoSandbox(env) };
  const { report, problems } = await examinePullRequest(job);
  await publish(report, join(scratch, "reports"));

  // A fork's token may not write.
  if (inputs.comment && !isFromFork(pullRequest)) {
    await updateComment({ report, problems }, pullRequest, inputs.token).catch((error: unknown) =>
      problems.push(`No comment was written: ${messageOf(error)}. The job needs \`pull-requests: write\`.`),
    );
  }
  annotate(report, problems.map(masked));
  if (objectsTo(report, inputs["fail-on"])) process.exitCode = 1;
}

await main().catch((error: unknown) => actions.setFailed(masked(explanationOf(error))));
