import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gitRepo, isThorough, requireTools, tempDir } from "@crossexamine/testkit";
import { afterEach, describe, expect, test, vi } from "vitest";
import { brokenCart, programOf, shop } from "../jvm-shop.ts";
import { backEnds, check, isolating, sandboxNamed, snapshotOf } from "./support.ts";

afterEach(() => vi.unstubAllEnvs());

describe.each(backEnds)("with %s", (backEnd) => {
  test.for(isThorough || backEnd === backEnds[0] ? ["maven", "gradle"] : ["maven"])(
    "%s runs offline from the user's caches",
    { timeout: 300_000 },
    async (tool, context) => {
      requireTools(context, programOf[tool]);
      const repo = gitRepo(shop(tool));
      // Gradle names its own `build` folder as it fails, which must not pass for output that the run lacked.
      repo.write({ "app/build/classes/Old.class": "" });
      repo.write(brokenCart);
      const sandbox = await sandboxNamed(backEnd, context);
      const run = await check(await snapshotOf(repo), sandbox, [programOf[tool], "-q", "test"], {
        deadlineMs: 280_000,
      });
      const message = "org.opentest4j.AssertionFailedError: expected: <6> but was: <5>";
      expect(run.reading, run.output).toMatchObject({
        failures: [{ name: "CartTest > multiplies", cause: "assertion", message }],
        obstacles: [],
      });
    },
  );
});

const settings = `<settings>
  <servers><server><id>company</id><password>hunter2-server</password></server></servers>
  <mirrors><mirror><id>company</id><mirrorOf>*</mirrorOf><url>https://me:hunter2-url@mirror.example/m2</url></mirror></mirrors>
  <profiles><profile><id>release</id><properties><gpg.key>hunter2-property</gpg.key></properties></profile></profiles>
</settings>`;

function homeWith(files) {
  const home = tempDir();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), text);
  }
  vi.stubEnv("HOME", home);
  vi.stubEnv("GRADLE_USER_HOME", "");
  return home;
}

describe.each(isolating)("with %s, the user's folders", (backEnd) => {
  const jar = ".m2/repository/a.jar";
  const cached = ".gradle/caches/modules-2/b.jar";
  const distribution = "wrapper/dists/gradle-8.5-bin/hash/gradle-8.5/README";
  const files = {
    [jar]: "a",
    [cached]: "b",
    [`.gradle/${distribution}`]: "unpacked",
    ".m2/settings.xml": settings,
    ".m2/settings-security.xml": "hunter2-master",
    ".gradle/gradle.properties": "token=hunter2-gradle\n",
    ".gradle/init.d/login.gradle": "hunter2-script",
    ".gradle/caches/8.5/groovy-dsl/login.class": "hunter2-compiled",
  };

  test("show their caches and the mirror's id, and no credential", async (context) => {
    const sandbox = await sandboxNamed(backEnd, context);
    const snapshot = await snapshotOf(gitRepo({ README: "" }));
    homeWith(files);
    const { output } = await check(snapshot, sandbox, 'find -L "$HOME" "$GRADLE_USER_HOME" -type f -exec cat {} +');
    expect(output).toContain("<id>company</id><mirrorOf>*</mirrorOf>");
    expect(output).toContain("unpacked");
    expect(output).not.toContain("hunter2");
  });

  test("are never written to, not even through a link that the last run left", async (context) => {
    const sandbox = await sandboxNamed(backEnd, context);
    const snapshot = await snapshotOf(gitRepo({ README: "" }));
    const home = homeWith(files);
    const outside = tempDir();
    const writes = `for file in ~/${jar} ~/${cached} "$GRADLE_USER_HOME/${distribution}"; do echo changed >"$file"; done
      cd "$GRADLE_USER_HOME" && rm -r init.d && ln -s ${outside} init.d && echo left >init.gradle && echo planted`;
    expect((await check(snapshot, sandbox, writes)).output).toContain("planted");
    const next = await check(snapshot, sandbox, 'ls "$GRADLE_USER_HOME"');

    expect(next.output.split("\n")).toEqual(["gradle.properties", "init.d", "wrapper", ""]);
    expect(existsSync(join(outside, "crossexamine.gradle"))).toBe(false);
    for (const [path, text] of Object.entries(files)) expect(readFileSync(join(home, path), "utf8")).toBe(text);
  });
});
