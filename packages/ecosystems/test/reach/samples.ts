import { shop as c } from "../c/samples.ts";
import { shop as elixir } from "../elixir/samples.ts";

/** In each project the cart uses the price, and the login stands apart. */
export const javascript = {
  "package.json": '{"name":"shop","devDependencies":{"vitest":"4"}}',
  "src/price.js": "export const price = 1;",
  "src/cart.js": 'import { price } from "./price.js";',
  "src/login.js": "export const login = 1;",
  "test/cart.test.js": 'import "../src/cart.js";',
  "test/login.test.js": 'import "../src/login.js";',
};

export const python = {
  "shop/__init__.py": "",
  "shop/price.py": "price = 1",
  "shop/cart.py": "from .price import price",
  "shop/login.py": "login = 1",
  "tests/test_cart.py": "from shop import cart",
  "tests/test_login.py": "import shop.login",
};

/** `kind` is `spec` or `test`. */
export const rubyWith = (kind) => ({
  Rakefile: "Rake::TestTask.new",
  "lib/price.rb": "PRICE = 1",
  "lib/cart.rb": 'require "price"\nclass Cart\nend',
  "lib/login.rb": "class Login\nend",
  [`${kind}/cart_${kind}.rb`]: 'require "cart"\nclass CartTest < Minitest::Test\nend',
  [`${kind}/login_${kind}.rb`]: 'require "login"\nclass LoginTest < Minitest::Test\nend',
});

export const php = {
  "src/Price.php": "<?php\nclass Price {}",
  "src/Cart.php": "<?php\nclass Cart extends Price {}",
  "src/Login.php": "<?php\nclass Login {}",
  "tests/CartTest.php": "<?php\nnew Cart;",
  "tests/LoginTest.php": "<?php\nnew Login;",
};

export const go = {
  "go.mod": "module example.com/shop\n",
  "price/price.go": "package price",
  "cart/cart.go": 'package cart\nimport "example.com/shop/price"',
  "login/login.go": "package login",
};

export const crate = (name, more = "") => ({
  [`${name}/Cargo.toml`]: `[package]\nname = "${name}"\n[dependencies]\n${more}`,
  [`${name}/src/lib.rs`]: `pub fn ${name}() {}`,
});

export const rust = {
  "Cargo.toml": '[workspace]\nmembers = ["price", "cart", "login"]\n',
  ...crate("price"),
  ...crate("cart", 'cost = { package = "price", path = "../price" }'),
  ...crate("login"),
};

const jvmModule = (name, uses) => ({
  [`${name}/pom.xml`]: `<project><parent><artifactId>shop</artifactId></parent><artifactId>${name}</artifactId>${uses ? `<dependency><artifactId>${uses}</artifactId></dependency>` : ""}</project>`,
  [`${name}/build.gradle`]: uses ? `dependencies { implementation project(':${uses}') }` : "",
  [`${name}/src/main/java/Main.java`]: `package ${name}; class Main {}`,
  [`${name}/src/test/java/MainTest.java`]: `package ${name}; class MainTest {}`,
});

export const jvm = {
  "pom.xml": `<project><artifactId>shop</artifactId><modules><module>price</module><module>cart</module><module>login</module></modules></project>`,
  "settings.gradle": "include 'price', 'cart', 'login'",
  ...jvmModule("price"),
  ...jvmModule("cart", "price"),
  ...jvmModule("login"),
};

const of = (files, changed, commands) =>
  Object.entries(commands).map(([command, limited]) => ({ files, changed, command, limited }));

export const changes = {
  javascript: of({ ...javascript, "eslint.config.js": "" }, "src/price.js", {
    "npx vitest run --reporter dot": "npx vitest run test/cart.test.js --reporter dot --passWithNoTests",
    "jest --ci test": "jest 'test/cart\\.test\\.js' --ci --passWithNoTests",
    "bun test": "bun test --pass-with-no-tests test/cart.test.js",
    "node --test": "node --test ./test/cart.test.js",
    "mocha --exit": "mocha --exit --ignore=test/login.test.js",
    "prettier -c src test": "prettier -c --ignore-unknown --no-error-on-unmatched-pattern ./src/price.js",
    "biome format .": "biome format --no-errors-on-unmatched ./src/price.js",
    "eslint --max-warnings 0 src": "eslint --max-warnings 0 --no-warn-ignored ./src/price.js ./src/cart.js",
  }),
  python: of(python, "shop/price.py", {
    "uv run pytest -m 'not slow' tests": "uv run pytest -m 'not slow' tests --deselect=tests/test_login.py",
    "python3 -m unittest discover -s tests": "python3 -m unittest discover -k test_cart. -s tests",
    "ruff check --no-fix .": "ruff check --no-fix ./shop/price.py",
    "black --check shop": "black --check ./shop/price.py",
  }),
  go: of(go, "price/price.go", {
    "go test -race ./...": "go test -race ./price ./cart",
    "golangci-lint run": "golangci-lint run ./price ./cart",
    "gofmt -l .": "gofmt -l ./price/price.go",
  }),
  rust: of(rust, "price/src/lib.rs", {
    "cargo test --all -- --nocapture": "cargo test --workspace --exclude login -- --nocapture",
    "cargo fmt --all --check": "cargo fmt -p price --check",
  }),
  ruby: [
    ...of(rubyWith("spec"), "lib/price.rb", {
      "bundle exec rspec": "bundle exec rspec spec 'spec/login_spec.rb[0]'",
    }),
    ...of(rubyWith("test"), "lib/price.rb", {
      "rake test": `rake test "TESTOPTS=--exclude='/(^|::)(LoginTest)#/'"`,
      "bin/rails test": "bin/rails test '--exclude=/(^|::)(LoginTest)#/'",
      rubocop: "rubocop --force-exclusion ./lib/price.rb ./lib/cart.rb ./test/cart_test.rb",
    }),
  ],
  elixir: of(elixir, "lib/price.ex", {
    "mix test": "mix test ./test/cart_test.exs",
    "mix format --check-formatted": "mix format --check-formatted ./lib/price.ex",
  }),
  c: of(c, "price.c", { "ctest --test-dir build": "ctest --test-dir build -E '^(login)$'" }),
  php: of(php, "src/Price.php", {
    "vendor/bin/phpunit": String.raw`vendor/bin/phpunit '--filter=/^(?!(?:[^:]*\\)?(?:LoginTest)::)/'`,
    "phpcs -s src": "phpcs -s ./src/Price.php",
  }),
  jvm: of(jvm, "price/src/main/java/Main.java", {
    "mvn -B verify": "mvn -B verify -pl cart,price -am",
    "./gradlew check": "./gradlew check --exclude-task=:login:test",
  }),
};
