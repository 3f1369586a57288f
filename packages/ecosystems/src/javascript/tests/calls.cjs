// Intercepts calls, and tells who made them.
const { inRepository, isTest } = require("./task.cjs");

/** Node's loader and its assertions read source on a test's behalf. */
const honestReader = /^node:internal\/(?:modules|source_map|assert|errors|util\/inspect)/;

/** The files on the stack, innermost first, without those of the observers. */
function callers() {
  const { prepareStackTrace, stackTraceLimit } = Error;
  Object.assign(Error, { prepareStackTrace: (_, sites) => sites, stackTraceLimit: 12 });
  const sites = new Error().stack;
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  const files = Array.isArray(sites) ? sites.map((site) => site.getFileName()) : [];
  return files.filter((file) => file && !file.startsWith(__dirname));
}

function isCalledByTest() {
  const caller = callers().find((file) => !file.startsWith("node:") || honestReader.test(file));
  return caller !== undefined && !caller.startsWith("node:") && isTest(inRepository(caller));
}

const isCalledByVitest = () => callers()[0]?.includes("/node_modules/vitest/") ?? false;

/** Calls `look` before each call. A proxy keeps the function's own properties, which `promisify` needs. */
function precede(owner, name, look) {
  if (typeof owner[name] !== "function") return;
  owner[name] = new Proxy(owner[name], {
    apply(original, self, args) {
      try {
        look(args, self);
      } catch {
        // An error here would surface in the test, and change the result that is being watched.
      }
      return Reflect.apply(original, self, args);
    },
  });
}

module.exports = { isCalledByTest, isCalledByVitest, precede };
