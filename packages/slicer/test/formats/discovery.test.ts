import { join } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { listSessions } from "../../src/index.ts";
import { fixtureText, jsonl } from "../support.ts";

const withHeader = (text, fields) => text.replace("{", `{${JSON.stringify(fields).slice(1, -1)},`);

test.each([
  [
    "qwen-code",
    ".qwen",
    "QWEN_HOME",
    "projects/p/chats",
    { parentUuid: null, subtype: "custom_title", systemPayload: { customTitle: "Named" } },
  ],
  ["pi", ".pi/agent", "PI_CODING_AGENT_DIR", "sessions/p", { type: "session_info", name: "Named" }],
  ["droid", ".", "FACTORY_HOME_OVERRIDE", ".factory/sessions/p", undefined],
])("%s: the folder's sessions are listed with their details", async (format, own, variable, folder, naming) => {
  const session = fixtureText(`${format}/bounce.jsonl`);
  const home = tempDir({
    [`${own}/${folder}/own.jsonl`]: session,
    [`${own}/${folder}/other.jsonl`]: session.replaceAll("/home/dev/project", "/home/dev/project-2"),
    [`moved/${folder}/named.jsonl`]: naming
      ? session + jsonl([naming])
      : withHeader(session, { sessionTitle: "Named" }),
  });
  const listed = (env) => listSessions({ folder: "/home/dev/project", env: { HOME: home, ...env } });
  const details = { format, id: expect.any(String), cwd: "/home/dev/project", startedAt: expect.stringMatching(/^2/) };
  expect(await listed({})).toMatchObject([
    { ...details, path: join(home, own, folder, "own.jsonl"), title: "Fix the sum." },
  ]);
  expect(await listed({ [variable]: join(home, "moved") })).toMatchObject([{ ...details, title: "Named" }]);
  expect(await listSessions({ env: { HOME: home } })).toHaveLength(2);
});

test("Droid's subagents are not listed", async () => {
  const session = withHeader(fixtureText("droid/bounce.jsonl"), { callingSessionId: "parent" });
  expect(await listSessions({ env: { HOME: tempDir({ ".factory/sessions/sub.jsonl": session }) } })).toEqual([]);
});
