import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";

const folder = join(import.meta.dirname, "fixtures/jvm");
const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map((entry) => join(entry.parentPath, entry.name));

export const programOf = { maven: "mvn", gradle: "gradle" };
export const cartPath = "core/src/main/java/shop/Cart.java";
export const testPath = "app/src/test/java/shop/CartTest.java";

/** A green build of two modules for one tool. `.ci/install-tools` puts what it needs into the user's caches. */
export function shop(tool) {
  const own = paths.filter((path) => !path.endsWith(tool === "maven" ? ".gradle" : "pom.xml"));
  const files = Object.fromEntries(own.map((path) => [relative(folder, path), readFileSync(path, "utf8")]));
  return { ...files, ".gitignore": "target\nbuild\n.gradle\n" };
}

export const brokenCart = { [cartPath]: shop("maven")[cartPath].replace("price * count", "price + count") };
