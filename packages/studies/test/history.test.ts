import { expect, test } from "vitest";
import { conclude, nextToTry } from "../src/history/timeline.ts";
import { nodeTest, project } from "./support.ts";

const half = (body) => ({ "half.js": `exports.half = (n) => ${body};\n` });

test("history finds the tags, orders them by version and names the first affected release", async () => {
  const { repo, prove, study } = await project({ "other.js": "" });
  const release = (files, ...tags) => {
    repo.commit(files);
    for (const tag of tags) repo.git("tag", ...(tag.startsWith("v") ? ["--message", tag] : []), tag);
  };
  release({}, "0.1.0");
  release(half("0"), "v0.2.0");
  release(half("n / 2"), "v0.9.0", "nightly", "docs-1.0");
  release(half("n >> 1"), "v0.10.0-rc.1");
  release({ "other.js": "// later" }, "v0.10.0");
  release(half("n * 0.5"), "v1.0.0", "v1");
  const stored = await prove(
    "a.test.js",
    nodeTest(`test("odd", () => assert.equal(require("./half.js").half(3), 1.5));`),
  );

  const { data, headline } = await study("history", stored);
  expect(data.releases.map(({ name, result }) => `${name} ${result}`)).toEqual([
    "0.1.0 could_not_run",
    "v0.2.0 other_failure",
    "v0.9.0 passes",
    "v0.10.0 same_failure",
    "v1.0.0 passes",
  ]);
  expect(headline).toBe("The first affected release is v0.10.0; v0.9.0 before it passes.");
  expect(data).toMatchObject({ course: "introduced", fixedIn: "v1.0.0" });

  const early = await study("history", stored, { options: { tags: "v0.10*", prereleases: true } });
  expect(early.data).toMatchObject({ course: "from_the_start", firstAffected: "v0.10.0-rc.1" });
  await expect(study("history", stored, { options: { rev: ["--all"] } })).rejects.toThrow(/is not a revision/);
});

const results = { p: "passes", F: "same_failure", o: "other_failure", x: "could_not_run", f: "flaky" };
const timeline = (letters) => [...letters].map((letter, n) => ({ name: `${n}`, result: results[letter] }));

test.each([
  ["FFp", { course: "from_the_start", firstAffected: "0", fixedIn: "2" }],
  ["pxF", { course: "at_least_since", firstAffected: "2", lastGood: "0" }],
  ["p.F", { course: "at_least_since" }],
  ["pFpF", { course: "comes_and_goes", firstAffected: "1", lastAffected: "3" }],
  ["pFxF", { course: "introduced" }],
  ["ofp", { course: "never_seen" }],
  ["xof", { course: "unknown" }],
])("concludes from %s", (letters, expected) => {
  expect(conclude(timeline(letters))).toMatchObject(expected);
});

test("among 200 releases, the borders are found in few tries", () => {
  const truth = timeline(`${"x".repeat(30)}${"p".repeat(93)}${"F".repeat(40)}${"p".repeat(37)}`);
  const points = truth.map(({ name }) => ({ name }));
  for (let next = nextToTry(points, 162, 1); next; next = nextToTry(points, 162, 1))
    next.result = truth[next.name].result;
  expect(conclude(points)).toMatchObject({ course: "introduced", firstAffected: "123", fixedIn: "163" });
  expect(points.filter(({ result }) => result).length).toBeLessThan(26);
});
