import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { holdsSecret, isSecretFile, maskAll, maskCase, maskSecrets, secretValues } from "../src/index.ts";
import { valuesInFile } from "../src/internal.ts";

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
  ["postgres://app:pa/ss@db/app", "postgres://app:[masked]@db/app"],
  ["postgres://app:p@s/s#w?d@db.example.com/app", "postgres://app:[masked]@db.example.com/app"],
  ["smtp://me@example.com:hunter2@mail:25", "smtp://me@example.com:[masked]@mail:25"],
  ["https://me:hunter2@example.com/a?to=b@c.de", "https://me:[masked]@example.com/a?to=b@c.de"],
  ["http://a:80/?next=amqp://me:/x+y@mq", "http://a:80/?next=amqp://me:[masked]@mq"],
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

/** Each has `§` where the password stands. */
const forms = [
  "mysql -u root -p§ shop",
  "docker exec db /usr/bin/mysqldump -h db \\\n  -uroot -p'§' shop",
  "Command '['mysql', '-uroot', '-p§']' returned 1",
  "sshpass -p § ssh -p 2222 host",
  `["sshpass","-p","§","ssh"]`,
  "docker login -u me -p § registry.example.com",
  'helm registry login ghcr.io -p="§"',
  "echo § | docker login -u me --password-stdin",
  "redis-cli -h cache -a § ping",
  "mongosh -u root -p § shop",
  "sqlcmd -S db -U sa -P §",
  "ldapsearch -x -w § -b dc=a",
  "unzip -P § a.zip",
  "keytool -list -storepass § -keypass §",
  "openssl pkcs12 -passin pass:§ -in a.p12",
  "htpasswd -bc users bob §",
  "curl -su admin:§ localhost",
  "aws configure set aws_secret_access_key §",
  "SSHPASS=§ REDISCLI_AUTH=§ make",
  "<server><password>§</password></server>",
  '<wsse:Password Type="text">\n  <![CDATA[§]]>\n</wsse:Password>',
  '<add key="DbPassword" value="§"/>',
  "- name: DB_PASSWORD\n  value: §\n",
  "machine api.example.com login bob password §",
  "machine build\n  login bob\n  password §\nmachine other",
  "default login bob password §",
  "  password §",
  "db.example.com:5432:shop:bob:§",
  "Server=db;Uid=sa;Pwd=§;",
  "CREATE USER bob WITH ENCRYPTED PASSWORD '§'; ALTER USER al IDENTIFIED BY '§'",
  "the password is §",
  "The password for the admin user is `§`.",
  "Note that the password was §, and that it works.",
  "I logged in with password § and it works",
  "db:\n  password: §\n",
  "postgres://app:§@db:5432/app",
];

const ordinary = [
  "newPassword: String!\nstate=session-token:sk-uuid\n<p>with inheritance and password decryption.</p>",
  "mkdir -p x && docker run -p 80:80 nginx && ssh -p 2222 host && cp -a from to",
  "docker run --name mysql -p3306:3306 mysql; docker run --rm mongo -p 27017:27017; mysql -u root -p shop",
  "sshpass -e ssh -p 2222 host; docker login ghcr.io && mkdir -p out; cargo test -p mongo -p shop; find mysql -print",
  "['mysql', '-p', 'shop'] mysql -p$DB_PASSWORD redis-cli -a \"$PASS\" curl -u https://example.com/a",
  "the password is required. The password is incorrect, the password is too short; the password was hashed.",
  "✔ the password is case-sensitive\n✖ the password is base64-encoded\nthe password is 8 characters\nthe token is expired",
  "users log in with password authentication, and the machine needs password rotation\npassword mismatch",
  "Unexpected token is '}' and the password is user.password and the password is undefined",
  "NODE_ENV=test\npassword: string\npassword: SecretStr\npassword: required\nlogin(password=given)",
  `<password></password> <password>$\{env.PASSWORD}</password> <token>IDENT</token> <Password />Forgot it?</a>`,
  "http://localhost:8080/users/bob@example.com ssh://git@host:22/a/b@v1 git+ssh://git@host.com:org/repo@main",
  "http://[::1]:3000/a@b file://C:/Users/a@b docker://node:20@sha256:abc src/a.c:1200:5:error:unused",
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

  test.for(forms)("masks the password in %j", (form) => {
    for (const password of ["hunter2", "correcthorse", "Tr0ub@dor/3"]) {
      expect(maskSecrets(form.replaceAll("§", password))).toBe(form.replaceAll("§", "[masked]"));
    }
  });

  test("masks a known value that was encoded, alone or inside a longer text", () => {
    const value = "plum-orchard-4471";
    expect(maskSecrets(`${btoa(value)} ${Buffer.from(value).toString("hex")}`, [value])).toBe("[masked] [masked]");
    for (const user of ["a:", "al:", "bob:"])
      expect(maskSecrets(btoa(`${user}${value}\n`), [value])).toContain("[masked]");
  });

  test.for(ordinary)("leaves %s", (text) => expect(maskSecrets(text)).toBe(text));

  test("masks known values however they are spelled, but not short ones", () => {
    const value = 'a b"c.*d';
    const text = `${value} ${JSON.stringify(value)} ${encodeURIComponent(value)} ${value}-longer 1`;
    expect(maskSecrets(text, [value, `${value}-longer`, "1", ""])).toBe('[masked] "[masked]" [masked] [masked] 1');
  });

  test("masking twice changes nothing more", () => {
    const piece = fc.constantFrom(
      ...keys,
      ...secrets.flat(),
      ...forms.map((form) => form.replaceAll("§", "hunter2")),
      ...ordinary,
      "masked",
      "known-value",
    );
    const text = fc.array(fc.tuple(piece, fc.constantFrom(" ", "\n", ", "))).map((parts) => parts.flat().join(""));
    const known = ["masked", "known-value"];
    const stable = (input) => {
      const once = maskSecrets(input, known);
      expect(maskSecrets(once, known)).toBe(once);
    };
    fc.assert(fc.property(text, stable), { numRuns: 500 });
  });

  // At this size a quadratic pattern would run for hours.
  test.for([
    "eyJ",
    "a",
    "://a:",
    'token="',
    "token=",
    "token ",
    "sk-",
    `${keyLine("BEGIN")} `,
    "curl ",
    "--",
    "mysql ",
    "docker login ",
    "<password>",
    "password is ",
    "machine a ",
    `://a:${"@".repeat(999)}`,
  ])("gets through megabytes of %s", (unit) => {
    const text = `${unit.repeat(2_000_000 / unit.length)}\n\nend ${keys[0]}`;
    expect(maskSecrets(text).slice(-12)).toBe("end [masked]");
  });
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

test("maskAll masks a password that only the whole argv gives away", () => {
  const { argv } = maskAll({ argv: ["sshpass", "-p", "two words", "mysql", "-phunter2", "a b"] });
  expect(argv).toEqual(["sshpass", "-p", "[masked]", "mysql", "-p[masked]", "a b"]);
});

describe("a test", () => {
  const file = (content) => ({ path: "a.test.js", content });

  test("stays as it is, and so does what names it or quotes it", () => {
    const content = `test("password=hunter2", () => login({ password: "correcthorse", key: "ghp_${"x".repeat(36)}" }));\r\n`;
    const check = { test: file(content), only: ["password=hunter2"], supportFiles: [file("mysql -pother1")] };
    expect(maskAll({ check, listing: content, output: "password=other2" })).toEqual({
      check,
      listing: content,
      output: "password=[masked]",
    });
  });

  test("loses only a known value, or a key that no seat made up", () => {
    const test = file(`${keys[3]} known-value localhost`);
    const known = ["known-value", "localhost"];
    expect(maskAll({ test }, known).test.content).toBe("[masked] [masked] localhost");
    expect(maskAll({ test, hunt: { attempts: [{ test }] } }, known).test.content).toBe(`${keys[3]} [masked] localhost`);
  });
});

test("holdsSecret tells examples from secrets", () => {
  const examples = [
    'url ?? "postgres://postgres:postgres@localhost"',
    "postgres://app:hunter2@127.0.0.1:5432/app amqp://guest:guest@rabbit https://me:hunter2@example.com",
    '{ password: "changeme", apiKey: "your-key-here", secret: "JWT_SECRET" }',
    '{ password: "The password is too short" }',
    "AKIAIOSFODNN7EXAMPLE",
  ];
  expect(examples.filter((text) => holdsSecret(text))).toEqual([]);
  const real = [...keys, "postgres://app:hunter2@db.acme.io", `redis://:${noise(24)}@localhost`, "mysql -phunter2"];
  expect(real.filter((text) => !holdsSecret(text))).toEqual([]);

  const login = 'password: "correcthorse"';
  const options = [{}, { isTest: true }, { published: login }];
  expect(options.map((each) => holdsSecret(login, [], each))).toEqual([true, false, false]);
  expect(holdsSecret(login, ["correcthorse"], { isTest: true })).toBe(true);
});

test("isSecretFile goes by name, and by content only for a registry's settings", () => {
  const secret = [
    ".env.production",
    "api/.env",
    "prod.env",
    ".envs/web",
    "secrets.prod.yaml",
    "a/.ssh/config",
    ".npmrc",
  ];
  const plain = [".env.example", "example.env", "src/secrets.ts", "src/env.ts", "secrets.test.js", "id_rsa.pub"];
  expect([...secret, ...plain].filter((path) => isSecretFile(path))).toEqual(secret);
  expect(isSecretFile(".npmrc", () => "engine-strict=true")).toBe(false);
});

test("valuesInFile picks secrets under any name, and leaves settings", () => {
  const settings = {
    NODE_ENV: "development",
    QUEUE_CONNECTION: "database",
    AWS_REGION: "eu-central-1",
    API: "http://localhost:3000/v1",
    UPSTREAM: "db1.internal:5432",
    CHAT_MODEL: "vendor-large-20250101",
    TIMEOUT: "300000ms",
    BIND: "192.168.100.200:8080",
    SORT_KEY: "created",
    ENTRY: "src/v2/main.js",
    MAIL_FROM: "shop1@example.com",
    GREETING: "Hello there, number 1",
  };
  const secrets = { DB_PW: "sesame", PARTNER: "plum-orchard-4471", RPC: `https://rpc.acme.io/v2/${noise(24)}` };
  expect(
    valuesInFile(
      Object.entries({ ...settings, ...secrets, jwtSecret: "test-secret", DOOR_CODE: "walrus", ADMIN: "P@ss/w0rd!" }),
    ),
  ).toEqual([
    { value: "sesame", isCertain: true },
    { value: "plum-orchard-4471", isCertain: false },
    { value: noise(24), isCertain: true },
    { value: "test-secret", isCertain: false },
    { value: "walrus", isCertain: false },
    { value: "P@ss/w0rd!", isCertain: false },
  ]);
});
