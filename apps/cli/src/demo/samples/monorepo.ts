const json = (value: object) => `${JSON.stringify(value, undefined, 2)}\n`;

const instructions = `# Working on the shop

- Use npm as the package manager.
- Prices are worked out in \`packages/pricing/src/rules.js\`.
- The storefront is in \`apps/web/\`.
- Unit tests are written with Jest.
- Before a commit, run \`pnpm run typecheck\`.
- Check the price list with \`node --test scripts/prices.test.js\`.
- To release, run \`pnpm publish --recursive\`.
- Keep functions small, and name things plainly.
`;

const priceTest = `import assert from "node:assert/strict";
import { test } from "node:test";
import prices from "../packages/pricing/prices.json" with { type: "json" };

test("every price is above zero", () => assert.ok(Object.values(prices).every((price) => price > 0)));
`;

const root = { name: "shop", private: true, type: "module" };

/** A project, and instructions that were written for it. */
export const firstFiles = {
  "AGENTS.md": instructions,
  "package.json": json({
    ...root,
    workspaces: ["apps/web", "packages/*"],
    scripts: { test: "jest", typecheck: "tsc --noEmit" },
    devDependencies: { jest: "^29.7.0", typescript: "^5.9.0" },
  }),
  "package-lock.json": json({ lockfileVersion: 3 }),
  "scripts/prices.test.js": priceTest,
  "packages/pricing/package.json": json({ name: "@shop/pricing", private: true, type: "module" }),
  "packages/pricing/prices.json": json({ tea: 4, teapot: 30 }),
  "packages/pricing/src/rules.js": "export const discounted = (price, percent) => price * (1 - percent / 100);\n",
  "apps/web/package.json": json({ name: "@shop/web", private: true }),
  "apps/mobile/package.json": json({ name: "@shop/mobile", private: true, packageManager: "yarn@1.22.22" }),
  "apps/mobile/yarn.lock": "# yarn lockfile v1\n",
  "apps/mobile/AGENTS.override.md": "# The mobile app\n\nUse yarn in this folder.\n",
};

export const movedFile = { from: "packages/pricing/src/rules.js", to: "packages/pricing/src/discounts.js" };

/** The project moves on, and nobody tells the instructions. */
export const laterFiles = {
  "package.json": json({
    ...root,
    packageManager: "pnpm@10.0.0",
    scripts: { test: "vitest run", types: "tsc --noEmit" },
    devDependencies: { typescript: "^5.9.0", vitest: "^4.0.0" },
  }),
  "pnpm-lock.yaml": "lockfileVersion: '9.0'\n",
  "pnpm-workspace.yaml": "packages:\n  - apps/web\n  - packages/*\n",
};

/** The commit that brings `laterFiles`, and that leaves the instructions stale. */
export const laterChange = { message: "Move to pnpm and Vitest, and tidy up", removedFile: "package-lock.json" };
