import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { gitRepo, tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { chooseSandbox } from "../../src/index.ts";
import { inPlace } from "../../src/sandbox/sandbox.ts";
import { seatbeltSandbox } from "../../src/sandbox/seatbelt.ts";
import { check, snapshotOf } from "../run/support.ts";

function wrap({ project = tempDir(), ...changes } = {}) {
  const job = { argv: ["true"], env: {}, project: inPlace(project), toolchains: [], readOnly: [], writable: [] };
  const { argv } = seatbeltSandbox.wrap({ ...job, ...changes });
  return { argv, profile: argv[argv.indexOf("-p") + 1] };
}

test("a path is a parameter, never text of the profile", () => {
  const name = '")) (allow default) ;';
  const project = join(tempDir({ [`${name}/a`]: "" }), name);
  const { argv, profile } = wrap({ project });
  expect(argv).toContain(`WRITE_0=${project}`);
  expect(profile).toContain("(deny default)");
  expect(profile).not.toContain("(allow default)");
  const defined = argv.flatMap((argument) => /^(?:READ|WRITE)_\d+(?==)/.exec(argument) ?? []);
  expect(new Set(profile.match(/(?:READ|WRITE)_\d+/g))).toEqual(new Set(defined));
});

test("toolchains are readable by their real path, and not writable", () => {
  const [real, link] = [tempDir(), join(tempDir(), "link")];
  symlinkSync(real, link);
  const { argv } = wrap({ toolchains: [inPlace(link)] });
  expect(argv.filter((argument) => argument.endsWith(real))).toEqual([expect.stringMatching(/^READ_/)]);
});

test("the network is opened only on request", () => {
  expect(wrap().profile).not.toContain("remote ip");
  expect(wrap({ allowNetwork: true }).profile).toContain("remote ip");
});

test.runIf(process.platform === "darwin")("runs a check and hides other files", async () => {
  const { sandbox } = await chooseSandbox({ preference: "seatbelt", allowCopy: false });
  const [repo, outside] = [gitRepo({ "a.txt": "text" }), tempDir({ secret: "x" })];
  const snapshot = await snapshotOf(repo);
  expect((await check(snapshot, sandbox, ["node", "-p", 'fs.readFileSync("a.txt", "utf8")'])).output).toBe("text\n");
  expect((await check(snapshot, sandbox, ["cat", join(outside, "secret")])).exitCode).toBe(1);
});
