import { words } from "../commands/arguments.ts";
import type { Vocabulary } from "../contract/vocabulary.ts";

export const vocabulary: Vocabulary = {
  programs: {
    common: words("npx bunx node tsx ts-node tsc vitest jest eslint prettier biome"),
    interpreters: words("node tsx ts-node deno bun"),
    readers: words("vitest jest mocha playwright eslint prettier biome"),
    withInputFlags: ["tsc"],
    removers: ["rimraf"],
  },
  files: {
    oftenGenerated: ["js"],
    libraryEndings: ["js"],
    names: words(".nvmrc .npmrc .prettierrc .eslintrc .babelrc .node-version"),
    conventional: words("index.js index.ts loading.tsx error.tsx not-found.tsx"),
    localFolders: words("node_modules .next"),
    foreignFolders: ["bower_components"],
    machineWritten: words("*.min.js *node_modules/*"),
    lookalikes:
      /^(?:res(?:p|ponse|ult)?|req(?:uest)?|reply|this|self|ctx|body|NextResponse|express|[a-z])\.(?:json|html|xml|css|sql|csv|go)$/,
    sourcesOf: (path) => (/\.[cm]?js$/.test(path) ? ["ts", "tsx"].map((ending) => path.replace(/js$/, ending)) : []),
  },
  packages: {
    wellKnown: words(`jest vitest mocha chai jasmine karma sinon supertest cypress playwright puppeteer enzyme msw nock
      storybook eslint prettier biome oxlint tslint stylelint husky lint-staged commitlint webpack vite rollup esbuild tsup
      tsdown turborepo lerna gulp nodemon ts-node react preact vue svelte sveltekit angular next.js nuxt astro gatsby jquery
      redux zustand mobx jotai recoil pinia vuex xstate rxjs swr formik react-query react-router react-hook-form
      tailwind styled-components chakra mantine antd vuetify daisyui framer-motion recharts chart.js express fastify koa
      hono nestjs elysia trpc socket.io prisma drizzle knex kysely sequelize typeorm mikro-orm mongoose ioredis bullmq
      zod yup joi valibot ajv class-validator axios lodash ramda dayjs date-fns moment.js luxon winston pino bunyan
      yargs commander.js oclif i18next next-auth nextauth passport.js nodemailer cheerio electron typedoc changesets`),
    ordinaryWords: words("next chart moment commander passport"),
    platforms: words("react preact vue svelte sveltekit angular next nuxt astro gatsby electron"),
    installedAs: {
      turborepo: "turbo",
      biome: "@biomejs/biome",
      drizzle: "drizzle-orm",
      sveltekit: "@sveltejs/kit",
      "framer-motion": "motion",
      playwright: "@playwright/test",
    },
    rivals: [
      words("Jest Vitest Mocha Jasmine"),
      words("Cypress Playwright"),
      words("ESLint TSLint Biome Oxlint"),
      words("Prettier Biome"),
      words("Webpack Vite"),
      words("Prisma Drizzle TypeORM Sequelize Knex Kysely"),
      words("Express Fastify Hono Koa Elysia"),
      words("Redux Zustand MobX Jotai Recoil"),
      words("Zod Yup Joi Valibot"),
      words("Winston Pino Bunyan"),
    ],
    labels: ["npm"],
    endings: ["js", "css"],
    affixes: /^node-(?=\w{4})|(?<=\w{3})\.?(?:js|css)$/,
    companions: /@types\/[\w.-]+|(?<![\w/-])eslint-(?:plugin|config)-[\w.-]+|jest-dom/,
  },
};
