import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { gitRepo, requireTools, tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { chooseSandbox } from "../../src/index.ts";
import { inPlace } from "../../src/sandbox/sandbox.ts";
import { portsInUse } from "../../src/sandbox/seatbelt.ts";
import { profileArguments } from "../../src/sandbox/seatbelt-profile.ts";
import { check, live, snapshotOf } from "../run/support.ts";

function wrap({ project = tempDir(), closedPorts, ...changes } = {}) {
  const job = { argv: ["true"], env: {}, project: inPlace(project), toolchains: [], readOnly: [], writable: [] };
  const argv = profileArguments({ ...job, ...changes }, closedPorts);
  return { argv, profile: argv[argv.indexOf("-p") + 1] };
}

test("a path is a parameter, never text of the profile", () => {
  const name = '")) (allow default) ;';
  const project = join(tempDir({ [`${name}/a`]: "" }), name);
  const { argv, profile } = wrap({ project });
  expect(argv).toContain(`WRITE_0=${project}`);
  expect(profile).toContain("(deny default)");
  expect(profile).not.toContain("(allow default)");
  const defined = argv.flatMap((argument) => /^[A-Z]+_\d+(?==)/.exec(argument) ?? []);
  expect(new Set(profile.match(/\b[A-Z]+_\d+/g))).toEqual(new Set(defined));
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

test("each rule that closes something comes after the rule that opened it", () => {
  const rules = wrap({ closedPorts: [5432, 6379], ports: [6379] }).profile.split("\n");
  const at = (text) => rules.findIndex((rule) => rule.includes(text));
  const pairs = [
    ["sysctl-read ipc", "procargs"],
    ["process-info* (target", "(deny process-info-pidinfo)"],
    ['(param "READ_0")', '(param "HIDE_0")'],
    ['"localhost:*"', '(deny network-outbound (remote ip "localhost:5432'],
  ];
  for (const [opens, closes] of pairs) expect([at(opens) > 0, at(closes) > at(opens)], closes).toEqual([true, true]);
  expect(at('(deny network-outbound (remote ip "localhost:6379')).toBe(-1);
  for (const rule of rules) expect(rule.split("(").length, rule).toBe(rule.split(")").length);
});

test("the ports in use are those that wait, and not those of a connection", () => {
  const netstat = `Proto Recv-Q Send-Q  Local Address          Foreign Address        (state)
tcp4       0      0  127.0.0.1.50123        127.0.0.1.5432         ESTABLISHED
tcp4       0      0  127.0.0.1.5432         *.*                    LISTEN
tcp6       0      0  ::1.5432               *.*                    LISTEN
tcp46      0      0  *.3000                 *.*                    LISTEN
udp4       0      0  *.5353                 *.*
udp4       0      0  *.*                    *.*`;
  expect(portsInUse(netstat)).toEqual([5432, 3000, 5353]);
});

test.runIf(process.platform === "darwin")("another process's environment cannot be read", async (context) => {
  requireTools(context, "python3");
  const { sandbox } = await chooseSandbox({ preference: "seatbelt", allowCopy: false });
  const read = `import ctypes as c
size = c.c_size_t(1 << 20)
print(c.CDLL(None).sysctl((c.c_int * 3)(1, 49, ${process.pid}), 3, c.create_string_buffer(size.value), c.byref(size), None, 0))`;
  const repo = gitRepo();
  expect(live(repo, "python3", "-c", read)).toBe("0\n");
  expect((await check(await snapshotOf(repo), sandbox, ["python3", "-c", read])).output).toMatch(/^-1$/m);
});

test.runIf(process.platform === "darwin")("runs a check and hides other files", async () => {
  const { sandbox } = await chooseSandbox({ preference: "seatbelt", allowCopy: false });
  const [repo, outside] = [gitRepo({ "a.txt": "text" }), tempDir({ secret: "x" })];
  const snapshot = await snapshotOf(repo);
  expect((await check(snapshot, sandbox, ["node", "-p", 'fs.readFileSync("a.txt", "utf8")'])).output).toBe("text\n");
  expect((await check(snapshot, sandbox, ["cat", join(outside, "secret")])).exitCode).toBe(1);
});
