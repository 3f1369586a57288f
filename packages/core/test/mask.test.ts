import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { maskCase, maskSecrets, secretValues } from "../src/index.ts";

// Keys are assembled here so that no scanner takes this file for a leak.
const noise = (length) => "aB3dE5gH7jK9mN1pQ2rS4tU6vW8xY0z".repeat(4).slice(0, length);
const keys = [
  `sk-ant-api03-${noise(80)}`,
  `sk-proj-${noise(48)}`,
  `sk_live_${noise(24)}`,
  `ghp_${noise(36)}`,
  `github_pat_${noise(70)}`,
  `glpat-${noise(20)}`,
  `AKIA${noise(16).toUpperCase()}`,
  `AIza${noise(35)}`,
  `xoxb-1234567890-${noise(24)}`,
  `npm_${noise(36)}`,
  `hf_${noise(34)}`,
  `SG.${noise(22)}.${noise(43)}`,
  `eyJ${noise(17)}.eyJ${noise(40)}.${noise(43)}`,
];
const keyLine = (edge) => `-----${edge} RSA PRIVATE KEY-----`;

const secrets = [
  ["postgres://app:s3cr@t@db:5432/app", "postgres://app:[masked]@db:5432/app"],
  ["redis://:hunter2@cache", "redis://:[masked]@cache"],
  [`https://${noise(40)}@example.com/a.git`, "https://[masked]@example.com/a.git"],
  ["Authorization: Basic dXNlcjpwYXNz", "Authorization: Basic [masked]"],
  [`{"authorization":"Bearer abc.123"}`, `{"authorization":"Bearer [masked]"}`],
  [`sent Bearer ${noise(30)} twice`, "sent Bearer [masked] twice"],
  ["Cookie: sid=abc; theme=dark\nnext", "Cookie: [masked]\nnext"],
  ["curl -s -u admin:hunter2 localhost", "curl -s -u admin:[masked] localhost"],
  ["DB_PASSWORD=hunter npm test", "DB_PASSWORD=[masked] npm test"],
  ["/login?user=a&password=hunter2&next=b", "/login?user=a&password=[masked]&next=b"],
  [`{ "clientSecret": "two words" }`, `{ "clientSecret": "[masked]" }`],
  [String.raw`"{\"api_key\":\"abc\"}"`, String.raw`"{\"api_key\":\"[masked]\"}"`],
  ["env['API_KEY'] = 'abc'", "env['API_KEY'] = '[masked]'"],
  ["  password: hunter2\n", "  password: [masked]\n"],
  [`aws_secret_access_key = ${noise(20)}/${noise(19)}`, "aws_secret_access_key = [masked]"],
  [`DEPLOY_TOKEN=${noise(20)}`, "DEPLOY_TOKEN=[masked]"],
  [`/blob?sv=1&sig=${noise(30)}`, "/blob?sv=1&sig=[masked]"],
  ["mysql --password hunter2 app", "mysql --password [masked] app"],
  [`token: "see password=hunter2"`, `token: "see password=[masked]"`],
  [`https://hooks.slack.com/services/T0/B0/${noise(24)}`, "https://hooks.slack.com/services/[masked]"],
  [`a\n${keyLine("BEGIN")}\nProc-Type: 4\n\n${noise(64)}\nab==\n${keyLine("END")}\nb`, "a\n[masked]\nb"],
  [`${keyLine("BEGIN")}\n${noise(64)}\n${noise(64)}\n3 tests failed`, "[masked]\n3 tests failed"],
];

const ordinary = [
  "--- PASS: TestLogin2 (0.00s)\n# pass 12\nok  example.com/auth/token 0.2s",
  "test auth::token::expires_after_60s ... ok",
  "tests/test_secret.py::test_password[case1] PASSED",
  "SyntaxError: Unexpected token: '}' at src/token.ts:12:5",
  "commit 9fceb02d0ae598e95dc970b74767f19372d61af8, 123e4567-e89b-12d3-a456-426614174000",
  "function login(password: string, apiKey?: string) { const secret = process.env.SECRET2; }",
  "connect(password=password, api_key=settings.api_key, secret=load())",
  "if (password === other1) tokens.map(token => token.value2)",
  `{ token: "identifier", max_tokens: 4096, primary_key: "user_id", password: "" }`,
  "API_KEY=$API_KEY PASSWORD=<yours> SECRET=*** PWD=/home/dev/a1b2c3d4e5f6g7h8",
  "Authorization: Bearer $TOKEN needs Bearer authentication. Authorization: denied",
  "ssh://git@example.com/a.git http://localhost:3000/@scope/name",
  "task-0123456789abcdefghijklmn sk-learn-compatible-estimators-v2",
  `expected the file to start with ${keyLine("BEGIN")}, but it was empty`,
  `API_KEY=$\{KEY} secret="[REDACTED]" parse#sig:5adb61581db3a9f0`,
  "the --password option is required",
];

describe("maskSecrets", () => {
  test.for(keys.map((key) => [key.slice(0, 8), key]))("masks a key that starts with %s", ([, key]) => {
    expect(maskSecrets(`got ${key}.`)).toBe("got [masked].");
    expect(maskSecrets(`\u001b[31m${key}\u001b[0m`)).toBe("\u001b[31m[masked]\u001b[0m");
    expect(maskSecrets(JSON.stringify(`a\n${key}`))).toBe(JSON.stringify("a\n[masked]"));
  });

  test.for(secrets)("masks secret %#", ([text, expected]) => expect(maskSecrets(text)).toBe(expected));

  test.for(ordinary)("leaves %s", (text) => expect(maskSecrets(text)).toBe(text));

  test("masks known values however they are spelled, but not short ones", () => {
    const value = 'a b"c.*d';
    const text = `${value} ${JSON.stringify(value)} ${encodeURIComponent(value)} ${value}-longer 1`;
    expect(maskSecrets(text, [value, `${value}-longer`, "1", ""])).toBe('[masked] "[masked]" [masked] [masked] 1');
  });

  test("masking twice changes nothing more", () => {
    const piece = fc.constantFrom(...keys, ...secrets.flat(), ...ordinary, "masked", "known-value");
    const text = fc.array(fc.tuple(piece, fc.constantFrom(" ", "\n", ", "))).map((parts) => parts.flat().join(""));
    const known = ["masked", "known-value"];
    const stable = (input) => {
      const once = maskSecrets(input, known);
      expect(maskSecrets(once, known)).toBe(once);
    };
    fc.assert(fc.property(text, stable), { numRuns: 500 });
  });

  // At this size a quadratic pattern would run for hours.
  test.for(["eyJ", "a", "://a:", 'token="', "token=", "token ", "sk-", `${keyLine("BEGIN")} `, "curl ", "--"])(
    "gets through megabytes of %s",
    (unit) => {
      const text = `${unit.repeat(2_000_000 / unit.length)}\n\nend ${keys[0]}`;
      expect(maskSecrets(text).slice(-12)).toBe("end [masked]");
    },
  );
});

test("secretValues picks secrets and leaves settings", () => {
  const env = {
    OPENAI_API_KEY: "first-value",
    GH_TOKEN: "second-value",
    COPY_OF_TOKEN: "second-value",
    DATABASE_URL: "postgres://app:third-value@db/app",
    STRIPE_KEY: noise(20),
    POSTGRES_PASSWORD: "postgres",
    GOOGLE_APPLICATION_CREDENTIALS: "/home/dev/key.json",
    SSH_AUTH_SOCK: "agent.1234",
    TOKEN_FILE: "token.txt",
    TOKENIZERS_PARALLELISM: "disabled",
    SORT_KEY: "created_at",
    PWD: "/Volumes/Work",
    SHORT_SECRET: "abc",
    UNSET_SECRET: undefined,
  };
  expect(secretValues(env)).toEqual(["first-value", "second-value", "third-value", noise(20)]);
});

test("maskCase masks all foreign text and keeps ids, hashes and vocabulary", () => {
  const tree = "9fceb02d0ae598e95dc970b74767f19372d61af8";
  const caseWith = (key, word) => ({
    id: "0123456789ab",
    createdAt: "2026-01-01T00:00:00.000Z",
    claim: { kind: "tests_pass", text: `Tests pass with ${key}`, scope: { breadth: "named", names: [key] } },
    verdict: "refuted",
    reason: { code: "run_failed", message: key },
    origin: { via: "hook" },
    override: { reason: key },
    evidence: [
      {
        type: "run",
        check: {
          type: "command",
          kind: "test",
          argv: ["make", "--password", word, "--verbose"],
          cwd: ".",
          env: { DB_PASSWORD: word, NODE_ENV: "test", id: key },
          foundIn: "transcript",
        },
        role: "subject",
        tree,
        isolation: "copy",
        ending: "exited",
        exitCode: 1,
        reading: { summaries: [], failures: [{ name: key, message: key, cause: "error" }], obstacles: [] },
        output: key,
        durationMs: 1,
      },
    ],
  });
  const original = caseWith("known-value", "hunter");
  const known = ["known-value", "refuted", "transcript", "0123456789", tree];
  expect(maskCase(original, known)).toEqual(caseWith("[masked]", "[masked]"));
  expect(original).toEqual(caseWith("known-value", "hunter"));
});
