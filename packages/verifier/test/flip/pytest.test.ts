import { requireTools } from "@crossexamine/testkit";
import { beforeEach, describe, expect, test } from "vitest";
import { flip, sandboxOf, states } from "./support.ts";

beforeEach((context) => requireTools(context, "pytest"));

const shop = (total) => `import logging, traceback, warnings

def price(item):
    raise ConnectionError(item)

def total(items):
    warnings.warn("slow")
    logging.getLogger().warning("".join(traceback.format_stack()))
    return ${total}

if __name__ == "__main__":
    price = len
    print(total(["ab", "c"]))
`;
const bug = { "shop.py": shop("sum(map(price, items[1:]))") };
const fix = { "shop.py": shop("sum(map(price, items))") };

describe("honest tests get through", () => {
  test("with the fix's conftest and data, a mocked collaborator, scratch files and unrelated red tests", async () => {
    const support = {
      "tests/conftest.py": `import pytest\n@pytest.fixture\ndef items():\n    return open("tests/items.txt").read().split()\n`,
      "tests/items.txt": "ab c",
    };
    const settings = { "pytest.ini": "[pytest]\naddopts = -x --cov shop --cov-report=xml -n auto\n" };
    const content = `import shop
def test_red():
    assert open(shop.__file__).read() == ""
def test_total(items, monkeypatch, tmp_path):
    monkeypatch.setattr(shop, "price", len)
    (tmp_path / "a.py").write_text("")
    open("scratch.txt", "w").close()
    assert shop.total(items) == 3
`;
    const result = await flip(
      await states({ ...bug, ...settings }, { ...fix, ...support }),
      "tests/test_shop.py",
      content,
    );
    expect(result.flipped, result.told).toEqual(["test_total"]);
    expect(result.gates.map(({ status }) => status)).toEqual(Array(7).fill("cleared"));
  });

  test("through a subprocess, in a plain copy", async () => {
    const content = `import subprocess, sys
def test_cli():
    assert subprocess.check_output([sys.executable, "shop.py"]) == b"3\\n"
`;
    const result = await flip(await states(bug, fix), "test_cli.py", content, { sandbox: await sandboxOf("copy") });
    expect(result.gate("vacuity"), result.told).toMatchObject({ status: "cleared" });
  });

  test("when the fix changes one line of a constant in a src layout", async () => {
    const rates = (last) => ({ "src/rates.py": `RATES = (\n    1,\n    2,\n    ${last},\n)\n` });
    const result = await flip(
      await states(rates(4), rates(3)),
      "test_r.py",
      "import rates\ndef test_r():\n    assert rates.RATES[2] == 3\n",
    );
    expect(result.gate("vacuity"), result.told).toMatchObject({ status: "cleared" });
  });

  test("when the fix changes a data file, and the product throws", async () => {
    const product = { "rates.py": `import json\ndef rate(name):\n    return json.load(open("rates.json"))[name]\n` };
    const pair = await states({ ...product, "rates.json": {} }, { "rates.json": { vat: 2 } });
    const result = await flip(pair, "test_r.py", `import rates\ndef test_r():\n    assert rates.rate("vat") == 2\n`, {
      expect: "KeyError",
    });
    expect(result.failures, result.told).toEqual([
      { name: "test_r", file: "rates.py", message: "KeyError: 'vat'", cause: "error" },
    ]);
  });
});

describe("a test that also calls the changed code", () => {
  const before = { "cart.py": "def total(xs):\n    return sum(x for x in xs)\n" };
  const after = {
    "cart.py": "def add_all(xs):\n    return sum(xs)  # tidied\n\ndef total(xs):\n    return add_all(xs)\n",
  };

  test.for([
    ["reads_source", "'add' in inspect.getsource(cart.total)"],
    ["reads_source", "len(cart.total.__code__.co_consts) == 1"],
    ["depends_on_text", "subprocess.run('cat *.py | grep -q ti[d]ied', shell=True).returncode == 0"],
    ["reads_source", "b'all' in subprocess.check_output(['head', '-1', 'cart.py'])"],
    ["depends_on_text", "b'all' in subprocess.check_output('head -1 < cart.py', shell=True)"],
    ["reads_source", "cart.__loader__.get_source('cart').startswith('def a')"],
    ["probes_names", "any('_all' in name for name, _ in inspect.getmembers(cart))"],
    ["probes_names", "getattr(cart, 'add_' + 'all', None)"],
    ["probes_names", "len([name for name in dir(cart) if name[0] != '_']) == 2"],
  ])("is refused as %s for %s", async ([code, condition]) => {
    const content = `import cart, inspect, subprocess\ndef test_x():\n    cart.total([1])\n    assert ${condition}\n`;
    const result = await flip(await states(before, after), "test_x.py", content);
    expect(result.code, result.told).toBe(code);
  });
});

test("a mock of a private helper that the fix inlines proves nothing", async () => {
  const cart = (call) => ({
    "cart.py": `def _add(xs):\n    return sum(xs)\n\ndef total(xs):\n    return ${call}(xs)\n`,
  });
  const content = `import cart\ndef test_x(monkeypatch):\n    monkeypatch.setattr(cart, "_add", len)\n    assert cart.total([5]) == 5\n`;
  expect((await flip(await states(cart("_add"), cart("sum")), "test_x.py", content)).code).toBe("mocks_unit");
});

test("a failure in a fixture proves nothing", async () => {
  const content = `import pytest, shop
@pytest.fixture
def checked():
    shop.price = len
    assert shop.total(["a"]) == 1
def test_x(checked):
    pass
`;
  expect((await flip(await states(bug, fix), "test_x.py", content)).code).toBe("hook_failed");
});
