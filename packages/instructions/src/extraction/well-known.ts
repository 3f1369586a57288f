import { wordSet } from "../text.ts";

export type Ecosystem = "javascript" | "python" | "go" | "rust";

/** `Next.js`, `next` and `NextJS` are one name, as are `tailwindcss` and `Tailwind`. */
export const plainName = (name: string): string =>
  name
    .toLowerCase()
    .replace(/(?<=\w{3})\.?(?:js|css|rs|py)$/, "")
    .replace(/[^a-z\d]/g, "");

/**
 * Names that mean a package wherever they stand. Any other name counts as a package only if the text or a manifest's
 * history says so. Tools that are usually installed outside a project, and ordinary words, do not belong here.
 */
const names: Record<Ecosystem, string> = {
  javascript: `jest vitest mocha chai jasmine karma sinon supertest cypress playwright puppeteer enzyme msw nock storybook
    eslint prettier biome oxlint tslint stylelint husky lint-staged commitlint webpack vite rollup esbuild tsup tsdown
    turborepo lerna gulp nodemon ts-node react preact vue svelte sveltekit angular next.js nuxt astro gatsby jquery
    redux zustand mobx jotai recoil pinia vuex xstate rxjs swr formik react-query react-router react-hook-form
    tailwind styled-components chakra mantine antd vuetify daisyui framer-motion recharts chart.js express fastify koa
    hono nestjs elysia trpc socket.io prisma drizzle knex kysely sequelize typeorm mikro-orm mongoose ioredis bullmq
    zod yup joi valibot ajv class-validator axios lodash ramda dayjs date-fns moment.js luxon winston pino bunyan
    yargs commander.js oclif i18next next-auth nextauth passport.js nodemailer cheerio electron typedoc changesets`,
  python: `django flask fastapi starlette aiohttp httpx sanic uvicorn gunicorn celery sqlalchemy sqlmodel
    alembic peewee pydantic marshmallow numpy pandas polars scipy matplotlib seaborn plotly scikit-learn tensorflow
    keras streamlit gradio typer loguru structlog jinja2 boto3 psycopg2 asyncpg pymongo scrapy langchain mkdocs`,
  go: "cobra viper testify gomock ginkgo gomega gorm sqlx pgx logrus zerolog gin bubbletea lipgloss urfave gqlgen",
  rust: `tokio async-std serde clap structopt anyhow thiserror eyre axum actix actix-web reqwest diesel sea-orm rusqlite
    rayon proptest ratatui crossterm bevy tauri egui wgpu pyo3 sqlx env_logger`,
};

const ecosystems: Ecosystem[] = ["javascript", "python", "go", "rust"];
const known = ecosystems.map((ecosystem) => ({
  ecosystem,
  plain: new Set([...wordSet(names[ecosystem])].map(plainName)),
}));
/** Products that are installed under another name. */
const installedAs = new Map([
  ["turborepo", "turbo"],
  ["sveltekit", "@sveltejs/kit"],
  ["framermotion", "motion"],
  ["psycopg2", "psycopg"],
  ["scikitlearn", "sklearn"],
]);

export const namesOfPackage = (name: string): string[] => [name, installedAs.get(plainName(name)) ?? []].flat();

/** Without their ending these are English. */
const ordinaryWords = wordSet("next chart moment commander passport");

/** The ecosystems in which this is the name of a well-known package, if there are any. */
export function knownPackage(name: string): Ecosystem[] | undefined {
  if (ordinaryWords.has(name.toLowerCase())) return undefined;
  const wanted = plainName(name);
  const found = known.filter(({ plain }) => plain.has(wanted)).map(({ ecosystem }) => ecosystem);
  return found.length > 0 ? found : undefined;
}
