import { describe, expect, test } from "vitest";
import { check, messagesOf, pnpmProject } from "./support.ts";

const project = {
  ...pnpmProject({
    scripts: { build: "tsc", test: "vitest run" },
    devDependencies: {
      vitest: "^4.0.0",
      typescript: "^5.0.0",
      "@changesets/cli": "^2.0.0",
      "@prisma/client": "^6.0.0",
    },
  }),
  "pnpm-workspace.yaml": "packages:\n  - packages/*\n",
  "packages/api/package.json": { name: "@shop/api", scripts: { migrate: "node migrate.js" } },
  "packages/api/src/server.ts": "",
  "src/index.ts": 'writeFileSync("report.json", "");\n',
  "src/lib/money.ts": "",
  "src/app/[slug]/page.tsx": "",
  "src/app/(shop)/cart/page.tsx": "",
  "src/__tests__/money.test.ts": "",
  "docs/guide one.md": "",
  "docs/setup.md": "",
  "scripts/seed.sh": "",
  Makefile: "include tasks.mk\nbuild:\n\ttrue\ntest-%:\n\ttrue\n",
  "tasks.mk": "lint:\n\ttrue\n",
  justfile: "alias f := fmt\nfmt:\n  true\ngreet name:\n  true\n",
  ".github/workflows/ci.yml": "steps:\n  - run: npx playwright test\n",
  ".gitignore": "/generated\n",
};

async function objections(text, more = {}) {
  const cases = await check({ ...project, ...more, "AGENTS.md": `${text}\n` });
  return [...messagesOf(cases), ...messagesOf(cases, "warning")];
}

const fenced = (language, ...lines) => [`\`\`\`${language}`, ...lines, "```"].join("\n");

describe("text that only looks stale", () => {
  test.for([
    "Call `response.json` or `console.log`, and read `process.env`. It runs on Node.js and `Vue.js`.",
    "Type tests end in `.test-d.ts`, and Go's in `_test.go`.",
    "Import from `@/lib/gone`, `vitest/config`, `github.com/acme/tool/pkg` or `example.com/docs/a.md`.",
    "Type `/review` or `/docs/search`. The method is `tools/list`, and the rule `import/no-cycle`.",
    "Name the branch `docs/fix-links` or `src/tidy`. Push to the `test/unit/` branch.",
    "<!-- See `src/gone.ts`. -->",
    "- Yarn v1: copies the lockfile and runs `yarn install`\n- React/Next.js: the pages",
    "See `api/server.ts`, and [the site's page](/setup.md). Run `make build / make lint`.",
    "Your tests go in `src/__tests__/`:\n\n- `money.test.ts`: sums\n- `tax.test.ts`: taxes",
    "Load @/Users/me/.claude/RULES.md and @/lib/cart/gone.ts first.",
    "- [The guide](docs/gone.md) (planned)\n- Format: `pnpm run format` (if configured)",
    "Releases are tagged as `packages/api/v2`. The engine submodule has `src/lib/gone.ts`.",
    fenced("", "✅ DO:", "package.json", "Makefile", "docs/", "src/", "❌ DON'T:", "Package.json"),
    "**Completed:**\n\n- See `src/gone.ts` for the port",
    "The pictures are `docs/dark/cart.gif`, and git takes `packed-refs.lock`. Add tests under `tests/`.",
    `${">".repeat(9000)} See \`src/gone.ts\`.`,
    "Components: `PascalCase.tsx`. Projects are `docs/projectN.md`. Start with each tool's readme.md.",
    "Mantine ends the animation early (`Transition.ts`).",
    "Client sites use Astro.",
    fenced("", "src/", "├── lib/", "└── index.ts", "Root components:", "└── Button.tsx"),
    "Each run leaves `report.json` and `generated/api.ts`.",
    "Secrets are in `.env` and `config/app.local.json`.",
    "Add `src/lib/my-helper.ts`, `src/NewThing.tsx`, `docs/NNNN-title.md` or `src/[feature]/index.ts`.",
    "Follow a name like `src/lib/user-service.ts`.",
    "Example: [a rule](docs/rule.md)",
    "Use `TASKS.md` or a name of your own.",
    "Create these files:\n\n- `src/lib/tax.ts`",
    "## Planned\n\n- `src/lib/tax.ts` works out tax.",
    "React's `ReactFiber.ts` explains it, as does `docs/design.md` in the website repo.",
    "See `lib/money.ts`, `/src/index.ts`, `src/lib/money`, `src/lib/money.js` and `src/lib/money.ts:round()`.",
    "Pages are `src/app/[slug]/page.tsx` and `src/app/(shop)/cart/page.tsx`; see [the guide](docs/guide%20one.md).",
    "Tests are in src/__tests__/money.test.ts and snapshots match `src/**/*.snap`.",
    "`src/lib/tax.ts` does not exist yet.",
    "不要创建 `src/lib/tax.ts`。",
    "`src/lib/tax.ts` は削除されました。",
    "Nunca uses `src/lib/tax.ts`.",
    fenced("", "my-plugin/", "├── manifest.json", "├── src/", "│   └── plugin.ts", "└── README.md"),
    fenced("", "src/", "  lib/", "    money.ts", "  <feature>/", "    view.ts", "  index.ts"),
    fenced("", "src/", "├── index.ts", "└── money.ts"),
    fenced("sh", "mkdir -p src/tax", "cd src/tax", "node make.js"),
    fenced("sh", "git clone https://example.com/shop.git", "cd shop", "pnpm build"),
    fenced("sh", "cd packages/api", "pnpm migrate", "", "cd packages/api", "pnpm run migrate"),
    fenced("sh", "cd packages/api && pnpm migrate", "pnpm build"),
    fenced(
      "sh",
      "docker compose exec web npm run seed",
      "pnpm run <script>",
      "pnpm -w build",
      "pnpm -C packages/api migrate",
    ),
    fenced("sh", "pnpm --filter ./packages/api migrate", "pnpm --filter api... migrate", "pnpm run --if-present e2e"),
    fenced("console", "$ pnpm build", "npm run gone"),
    fenced("sh", "# Wrong", "npm install", "", "# Right", "pnpm install"),
    fenced("sh", "cat > notes.md <<EOF", "npm run gone", "EOF"),
    "Run `pnpm changeset`, `pnpm prisma generate`, `pnpm exec anything` or `npm run build`.",
    "Run `make lint`, `make test-api`, `make -j4 build V=1`, `just f` and `just greet you`.",
    "Never use these:\n\n- `npm install`\n- `yarn add`",
    "Install with `npm install` or `pnpm install`.",
    "Users get it with `npm install shop`. We use npm to publish.",
    "We use Vitest instead of Jest, and moved away from Mocha. Do not use Lodash.",
    "We use Prisma with PostgreSQL, deploy with Vercel, and test with Playwright.",
    "Tests use Vitest, with Jest-style matchers.",
    "Bundle with Webpack, Rollup, or esbuild. Pick a test framework (Jest, Vitest, RSpec).",
    'A prompt can say "follow `src/api/users.ts`". Run code with `node script.js`.',
    "Put commands in backticks: `pnpm run lint`.",
    "Treat checks (e.g., `pnpm run lint`) as gates, and read their output.",
    "## Writing style\n\n- Good: Run `pnpm run lint`.",
    `A typical structure:\n\n${fenced("", "src/", "├── lib/", "├── index.ts", "└── hooks/")}`,
    `Each package has:\n\n${fenced("", "src/", "├── lib/", "├── index.ts", "└── hooks/")}`,
    "Keep these artifacts up to date:\n\n- `setup.md`: the steps\n- `task.md`: the checklist",
    "The agent stores its notes in `docs/notes.md`.",
    "Never edit `src/lib/schema.ts` by hand.",
    "Set `user.email`, see cart.total, and run `mytool sync src/lib/state.bin`.",
    "## Stack\n\n- Database: Prisma / TypeORM",
    fenced("", "src/", "├── lib/", "├── index.ts", "└── upload/  # Placeholder"),
    "Samples under `src/lib/data/` are in `.gitignore`.",
    "Add reusable patterns here:\n\n- Actions are in `src/lib/actions.ts`",
    "Shared parts go in `src/lib/parts/`.",
    "- Database: `prisma.js`",
    "Rules live in `.github/instructions/**/*.md`, and the team's settings in `.claude/settings.json`.",
    fenced("", "packages/{name}/", "├── src/", "├── docs/", "├── cmd/", "└── package.json"),
    "Data is kept in `~/.shop/`:\n\n- `profile.md` describes the user.",
  ])("%#", async (text) => {
    expect(await objections(text)).toEqual([]);
  });

  test.for([
    ["We use Turborepo.", { "turbo.json": "{}" }],
    ["We use Turborepo.", { "package.json": { devDependencies: { turbo: "^2.0.0" } } }],
    ["Run `cd packages/api && pnpm migrate`.", { "packages/api/package-lock.json": "{}" }],
    ["Run `cd site && bun install`.", { "site/package.json": { packageManager: "yarn@4" }, "site/bun.lock": "" }],
  ])("%s, beside %j", async ([text, files]) => {
    expect(await objections(text, files)).toEqual([]);
  });

  test("a long file of general advice", async () => {
    const advice = `${"- Measure before you tune anything.\n".repeat(20)}- Dates go through Luxon.\n`;
    const path = ".github/instructions/speed.instructions.md";
    expect(await objections("", { [path]: advice })).toEqual([]);
    expect(await objections("", { [path]: `${advice}- See \`src/index.ts\`.` })).toHaveLength(1);
  });

  test("a file that mostly describes some other project", async () => {
    const list = Array.from("abcdefghijkl", (letter) => `- \`src/${letter}${letter}.ts\``);
    expect(await objections(list.join("\n"))).toEqual([]);
  });
});

describe("drift that is easy to miss", () => {
  test.for([
    ["Money is in src/lib/cash.ts, and nowhere else.", "src/lib/cash.ts"],
    ["Tax is worked out in `tax.ts`.", "tax.ts"],
    ["This site is built with Astro.", "Astro"],
    ["Money is in `src/lib/money.tsx`.", "src/lib/money.tsx"],
    ["The entry points are `src/{index,worker}.ts`.", "src/worker.ts"],
    ["Jobs match `src/jobs/*.ts`.", "src/jobs/"],
    ["The code is in `src/lib/money/`.", "src/lib/money/"],
    ["Helpers are in `src/helpers`.", "src/helpers"],
    ["| File | Job |\n|---|---|\n| `src/lib/tax.ts` | Tax |", "src/lib/tax.ts"],
    ["See [the guide].\n\n[the guide]: docs/guide.md", "docs/guide.md"],
    ["金额的计算在`src/lib/cash.ts`里。", "src/lib/cash.ts"],
    ["Die Beträge stehen in `src/lib/cash.ts`.", "src/lib/cash.ts"],
    [fenced("", "src/", "  lib/", "    cash.ts   sums", "  index.ts"), "src/lib/cash.ts"],
    [fenced("", ".", "|-- docs", "|   `-- intro.md", "`-- src", "    `-- index.ts"), "docs/intro.md"],
    [fenced("sh", "pnpm vitest run src/cart.test.ts"), "src/cart.test.ts"],
    [fenced("sh", "pip install -r requirements/dev.txt"), "requirements/dev.txt"],
    [fenced("sh", "uv run scripts/load.py"), "scripts/load.py"],
    [fenced("sh", "pnpm build && \\", "  pnpm lint"), '"lint"'],
    [fenced("sh", "cd packages/api", "pnpm run build"), '"build"'],
    ["Run `pnpm --filter @shop/web build`.", "@shop/web"],
    ["Run `CI=1 npm run test:e2e -- --headed`.", '"test:e2e"'],
    ["Run `pnpm run lint` and read its output.", '"lint"'],
    ["We use Turborepo.", "Turborepo"],
    ["Run `cd packages/api && yarn migrate`.", "not yarn"],
    ["Run `make docs`.", '"docs"'],
    ["Run `just lint`.", '"lint"'],
    ["**Package manager**: yarn", "not yarn"],
    ["Install with `npm ci`.", "not npm"],
    ["## Stack\n\n- TypeScript, Prisma and Zustand", "Zustand"],
    ["Dates go through `dayjs`.", "dayjs"],
    ["We use the `tiny-money` library.", "tiny-money"],
  ])("%s", async ([text, subject]) => {
    expect(await objections(text)).toEqual([expect.stringContaining(subject)]);
  });

  test.for([
    [
      "pyproject.toml",
      '[project]\ndependencies = ["fastapi>=0.1"]\n[dependency-groups]\ndev = ["pytest"]',
      "FastAPI",
      "Flask",
    ],
    ["requirements.txt", "Django==5.0\n", "Django", "Celery"],
    ["go.mod", "module shop\n\nrequire (\n\tgithub.com/spf13/cobra v1.8.0\n)\n", "Cobra", "Viper"],
    ["Cargo.toml", '[workspace.dependencies]\ntokio = "1"\n', "`tokio`", "`anyhow`"],
  ])("a dependency that %s lacks", async ([manifest, text, present, absent]) => {
    const cases = await check({ [manifest]: text, "AGENTS.md": `- We use ${present}.\n- We use ${absent}.\n` });
    expect(cases.map(({ claim, verdict }) => [claim.kind, verdict])).toEqual([
      ["dependency_present", "proven"],
      ["dependency_present", "refuted"],
    ]);
  });

  test("a Python manager that was replaced", async () => {
    const cases = await check({ "pyproject.toml": "", "uv.lock": "", "AGENTS.md": "Run `poetry install`.\n" });
    expect(messagesOf(cases)).toEqual(["The package manager is uv, not poetry, as uv.lock shows."]);
  });
});

test.for([
  ["bundle exec rake lint", ['Rakefile has no task "lint".']],
  ["bundle exec rake test", []],
  ["bundle exec --gemfile docs/Gemfile rake lint", []],
])("the task behind a launcher, in `%s`, draws %j", async ([command, expected]) => {
  expect(await objections(`Run \`${command}\`.`, { Rakefile: "Rake::TestTask.new\n", "docs/Gemfile": "" })).toEqual(
    expected,
  );
});
