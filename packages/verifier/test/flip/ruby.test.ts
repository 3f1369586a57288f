import { requireTools } from "@crossexamine/testkit";
import { beforeEach, describe, expect, test } from "vitest";
import { flip, sandboxOf, states } from "./support.ts";

beforeEach((context) => requireTools(context, "rspec", "sandbox"));

const cart = (total, more = "") => `# encoding: utf-8
# frozen_string_literal: true
module Cart
  def self.price(item)
    raise IOError, item
  end

  def self.total(items)
    ${total}
  end
${more}end
__END__
data
`;
const fresh = "\n  class Fresh; end\n\n  def self.fresh?\n    true\n  end\n";
const sizes = (parameters) => ({ "lib/sizes.rb": `def size_of(${parameters})\n  1\nend\n` });
const bug = { "lib/cart.rb": cart("items.drop(1).sum { |item| price(item) }"), ...sizes("a") };
const fix = { "lib/cart.rb": cart("items.sum { |item| price(item) }", fresh), ...sizes("a, b = 1"), "lib/new.rb": "" };
const phases = ({ evidence }) => {
  const survey = evidence.find(({ side, role }) => side === "buggy" && role === "survey");
  return Object.fromEntries(survey.tests.map(({ name, phase, status }) => [name, phase ?? status]));
};

describe("RSpec", () => {
  const spec = (body) => `require "cart"\nrequire "sizes"\nRSpec.describe Cart do\n${body}\nend\n`;
  async function judge(body, more = {}, today = {}) {
    const pair = await states({ ...bug, ...more }, fix);
    pair.repo.write(today);
    return flip(pair, "spec/cart_spec.rb", spec(body));
  }

  test("proves a fix by the examples that show its behaviour, with today's bundle", async () => {
    const lock = (specs) => ({
      "Gemfile.lock": `GEM\n  specs:\n${specs}\nPLATFORMS\n  ruby\n\nDEPENDENCIES\n  rspec\n`,
    });
    const project = {
      Gemfile: 'gem "rspec", "0.0.1"\ngem "since-dropped"\n',
      ...lock("    rspec (0.0.1)\n"),
      ".rspec": "--fail-fast --require spec_helper",
      "spec/spec_helper.rb": 'at_exit { exit 2 }\nraise "no bundle" unless defined?(Bundler)\n',
    };
    const result = await judge(
      `before { allow(Cart).to receive(:price, &:size) }
  it("stays red") { raise "unrelated" }
  it("sums \\#{all}") { expect(Cart.total(%w[ab c])).to eq 3 }
  it("asks for each") { expect(Cart).to receive(:price).with("a").and_return(1); Cart.total(["a"]) }
  it("checks two", :aggregate_failures) { expect(Cart.total(["a"])).to eq 1; expect(Cart.total(["ab"])).to eq 2 }
  it("is new") { Cart.fresh? }
  it("is quietly new") { expect { Cart::Fresh }.not_to raise_error }
  it("passes more") { size_of(1, 2) }
  it("waits") { pending; expect(Cart.total(["a"])).to eq 7 }
  context("before") { before { expect(Cart.total(["a"])).to eq 1 }; it("runs") {} }
  context("after") { after { expect(Cart.total(["a"])).to eq 1 }; it("runs") {} }
  context("around") { around { |each| each.run; raise unless Cart.respond_to?(:fresh?) }; it("runs") {} }
  context("once") { before(:all) { Cart.fresh? }; it("runs") {} }`,
      project,
      { ...lock(""), Gemfile: 'gem "rspec"\n' },
    );
    expect(result.flipped, result.told).toEqual(["Cart > sums #{all}", "Cart > asks for each", "Cart > checks two"]);
    expect(result.gates.map(({ status }) => status)).toEqual(Array(7).fill("cleared"));
    expect(result.failures[0]).toMatchObject({ file: "spec/cart_spec.rb", cause: "assertion" });
    expect(phases(result)).toMatchObject({
      "Cart > waits": "expected_failure",
      ...Object.fromEntries(["before", "after", "around", "once"].map((hook) => [`Cart > ${hook} > runs`, "hook"])),
    });
  });

  test("refuses a file that needs a new name in order to load", async () => {
    const result = await judge("describe(Cart::Fresh) { it('is there') {} }");
    expect(result.code, result.told).toBe("new_name");
  });

  test("refuses a double in place of the changed method", async () => {
    const result = await judge(`it "totals" do
    allow(Cart).to receive(:total).and_wrap_original { |real, items| real.call(items) rescue 1 }
    expect(Cart.total(["a"])).to eq 1
  end`);
    expect(result.code, result.told).toBe("mocks_unit");
  });
});

describe("minitest", () => {
  const file = (body) => `require "minitest/autorun"\nrequire "cart"\nclass CartTest < Minitest::Test\n${body}\nend\n`;
  const judge = async (body, options) => flip(await states(bug, fix), "test/cart_test.rb", file(body), options);

  test("proves a fix by the tests that show its behaviour", async () => {
    const result = await judge(`def test_sums
    Cart.stub(:price, 2) { assert_equal 4, Cart.total(%w[a b]) }
  end
  def test_new = Cart.fresh?
  def test_skipped = skip
  class Prepared < Minitest::Test
    def setup = Cart.stub(:price, 2) { assert_equal 2, Cart.total(["a"]) }
    def test_runs; end
  end
  describe("a spec") { it("asks") { assert_raises(IOError) { Cart.total(["a"]) } } }`);
    expect(result.flipped.toSorted(), result.told).toEqual(["CartTest > test_sums", "a spec > asks"]);
    expect(result.gates.map(({ status }) => status)).toEqual(Array(7).fill("cleared"));
    expect(phases(result)).toMatchObject({
      "CartTest::Prepared > test_runs": "hook",
      "CartTest > test_skipped": "skipped",
    });
  });

  test("follows the changed code into another process, in a plain copy", async () => {
    const body = "def test_program = assert_match(/IOError/, `ruby -Ilib -rcart -e 'Cart.total([\"a\"])' 2>&1`)";
    const result = await judge(body, { sandbox: await sandboxOf("copy") });
    expect(result.gate("vacuity"), result.told).toMatchObject({ status: "cleared" });
  });

  test.for([
    ["reads_source", 'File.read("lib/cart.rb").include?("Fresh")'],
    ["reads_source", "`grep -c Fresh lib/cart.rb`.to_i > 0"],
    ["probes_names", 'Cart.respond_to?("fre" + "sh?")'],
    ["probes_names", "defined?(Cart::Fresh)"],
    ["probes_names", "Cart.constants.any?"],
    ["probes_names", '(Cart.const_get("Fre" + "sh") rescue nil)'],
    ["probes_names", 'Dir["lib/*.rb"].size == 3'],
  ])("refuses as %s a test of %s", async ([code, condition]) => {
    const result = await judge(`def test_x\n  Cart.total([])\n  assert(${condition})\nend`);
    expect(result.code, result.told).toBe(code);
  });
});
