import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { holdsSecret, maskSecrets } from "@crossexamine/core";
import { gitRepo } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { findRepository, learnSecrets, secretFilesOf, takeSnapshot, withFolderRepository } from "../src/index.ts";
import { check, sandboxNamed, snapshotOf } from "./run/support.ts";

const files = {
  ".gitattributes": "vault/** filter=git-crypt\n*.bin filter=lfs\n",
  "vault/plan.txt": "",
  "api/.gitattributes": "own.js filter=home-made\n",
  "api/own.js": "",
  "model.bin": "",
  ".env.example": "A=1",
  ".npmrc": "engine-strict=true",
  "api/.npmrc": "//registry.example.com/:_authToken=abc",
  "sum.js": "plain",
};

test("secret files are known by their names and by git's filters, also once the rule has gone", async () => {
  const repo = gitRepo(files);
  repo.write({ ".env.production": "A=2", ".git/info/attributes": "local.txt filter=sops\n", "local.txt": "" });
  symlinkSync(".env.production", join(repo.root, "settings.txt"));
  symlinkSync("sum.js", join(repo.root, "index.js"));
  const snapshot = await takeSnapshot(await findRepository(repo.root));
  const expected = [".env.production", "api/.npmrc", "api/own.js", "local.txt", "settings.txt", "vault/plan.txt"];
  expect([...(await secretFilesOf(snapshot))].sort()).toEqual(expected);
  repo.commit({ ".gitattributes": "" });
  expect([...(await secretFilesOf(snapshot))].sort()).toEqual(expected);
});

test("a plain folder inside a repository keeps that repository's rules", async () => {
  const folder = join(gitRepo(files).root, "vault");
  const secret = await withFolderRepository(folder, async (lent) => secretFilesOf(await takeSnapshot(lent)));
  expect([...secret]).toEqual(["plan.txt"]);
});

test("what secret files hold is masked from then on, but no setting, example or name of the project's", async () => {
  const repo = gitRepo({
    ".gitignore": ".env\nprivate/\n",
    ".gitattributes": "vault/** filter=git-crypt\n",
    ".env.example": "SESSION_SECRET=keyboardcat\n",
    "vault/settings.yml": "smtp:\n  password: heronwing\n",
    "vault/plan.md": "We buy the competitor in March.\n",
    "src/invoices/total.js": "",
  });
  repo.write({
    ".env": "NODE_ENV=development\nSESSION_SECRET=keyboardcat\nDB_PASSWORD=invoices\nPARTNER=plum-orchard-4471\n",
    "apps/web/.env.production": "PGUSER=billing\nPGPASSWORD=billing\nSMTP_PASS=badgerpaw\n",
    "private/.env": "API_TOKEN=otterslide\n",
  });
  await learnSecrets(await findRepository(repo.root));

  const secrets = ["heronwing", "We buy the competitor in March.", "plum-orchard-4471", "badgerpaw", "otterslide"];
  expect(secrets.map((each) => maskSecrets(each))).toEqual(secrets.map(() => "[masked]"));
  const ordinary = "NODE_ENV=development keyboardcat src/invoices/total.js billing";
  expect(maskSecrets(ordinary)).toBe(ordinary);
  expect(["badgerpaw", "plum-orchard-4471"].map((each) => holdsSecret(each))).toEqual([true, false]);
});

test("the diff of what a run changed names a secret file, and does not quote it", async (context) => {
  const snapshot = await snapshotOf(gitRepo({ ...files, "vault/plan.txt": "hush\n" }));
  const script = "echo more | tee -a vault/plan.txt sum.js > .env.staging";
  const { changes } = await check(snapshot, await sandboxNamed("copy", context), script, { recordChanges: true });
  expect(changes.files.map(({ path }) => path)).toEqual([".env.staging", "sum.js", "vault/plan.txt"]);
  expect(changes.diff.match(/^\+\+\+ .*/gm)).toEqual(["+++ b/sum.js"]);
});

test("a result is not reused once other values are masked", async (context) => {
  const [repo, sandbox] = [gitRepo({ ".gitignore": ".env\n" }), await sandboxNamed("copy", context)];
  const output = async (env) => {
    repo.write({ ".env": env });
    return (await check(await snapshotOf(repo), sandbox, "echo marmotden")).output;
  };
  expect([await output("A=1"), await output("API_TOKEN=marmotden")]).toEqual(["marmotden\n", "[masked]\n"]);
});
