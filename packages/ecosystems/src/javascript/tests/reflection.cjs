// Sees a test look at the product's code instead of running it.
const { isProxy } = require("node:util/types");
const vm = require("node:vm");
const { isCalledByTest, precede } = require("./calls.cjs");
const { changedFileWith } = require("./coverage.cjs");
const { watchStacks } = require("./stacks.cjs");
const { observe, task } = require("./task.cjs");

const oneSidedNames = new Set(task.watch.names);
const ownNamesOf = Object.getOwnPropertyNames;

/** A function's text gives away the source as well as the file does. */
function watchFunctionText(prototype) {
  const textOf = prototype.toString;
  precede(prototype, "toString", (_, self) => {
    const path = isCalledByTest() ? changedFileWith(textOf.call(self)) : undefined;
    if (path) observe("source_read", path);
  });
}

/** A listing of an object's keys finds a name without spelling it. */
function watchListings({ Object: objects, Reflect: reflection }) {
  const listers = [
    ...["keys", "values", "entries", "getOwnPropertyNames", "getOwnPropertyDescriptors"].map((name) => [objects, name]),
    [reflection, "ownKeys"],
  ];
  for (const [owner, name] of listers) {
    precede(owner, name, ([listed]) => {
      // A second look at a proxy would run its code again.
      const found = !isProxy(listed) && ownNamesOf(listed).find((key) => oneSidedNames.has(key));
      if (found && isCalledByTest()) observe("name_probe", found);
    });
  }
}

function watchRealm(globals) {
  watchFunctionText(globals.Function.prototype);
  watchStacks(globals.Error);
  if (oneSidedNames.size > 0) watchListings(globals);
}

function watchReflection() {
  watchRealm(globalThis);

  // Jest gives each test file a context of its own, with its own built-ins.
  const { createContext } = vm;
  vm.createContext = (...args) => {
    const context = createContext(...args);
    watchRealm(vm.runInContext("({ Error, Function, Object, Reflect })", context));
    return context;
  };
}

module.exports = { watchReflection };
