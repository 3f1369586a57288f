// Sees a test read a stack trace that passes through a changed file. V8 formats a trace when it is first read.
const { inRepository, isTest, observe, task } = require("./task.cjs");

const code = new Set(task.watch.code);
const ownFormat = Error.prepareStackTrace;
const watchers = new WeakSet();

/** Node's frames that lie between a reader and the formatting. */
const inBetween = /^node:internal\/(?:errors|util\/inspect|console)/;

/** A trace that is taken while another is formatted comes as plain text. */
function reader() {
  const files = [...new Error().stack.matchAll(/^ +at (?:.*? \()?(.+?):\d+:\d+\)?$/gm)].map(([, file]) => file);
  const file = files.find((each) => !each.startsWith(__dirname) && !inBetween.test(each));
  return file?.startsWith("node:") ? undefined : file;
}

const pathOf = (file) => (/^(?:file:\/\/)?\//.test(file) ? inRepository(file) : undefined);

function watched(format) {
  function formatAndLook(error, sites) {
    try {
      if (sites.some((site) => code.has(pathOf(site.getFileName()))) && isTest(pathOf(reader()))) {
        observe("name_probe", "<stack>");
      }
    } catch {
      // An error here would surface in the test, and change the result that is being watched.
    }
    return (typeof format === "function" ? format : ownFormat).call(this, error, sites);
  }
  watchers.add(formatAndLook);
  return formatAndLook;
}

/** Where an engine formats at once, making an error would count as reading it. */
function formatsLate() {
  let isFormatted = false;
  Error.prepareStackTrace = () => {
    isFormatted = true;
  };
  new Error();
  Error.prepareStackTrace = ownFormat;
  return !isFormatted;
}

const canWatch = typeof ownFormat === "function" && formatsLate();

function watchStacks(errorClass) {
  if (!canWatch) return;
  // A context with no format of its own gets the main one's, which is watched already.
  const needsWatch = (format) => !watchers.has(format) && (errorClass === Error || typeof format === "function");
  let current;
  const set = (format) => {
    current = needsWatch(format) ? watched(format) : format;
  };
  set(errorClass.prepareStackTrace);
  Object.defineProperty(errorClass, "prepareStackTrace", { configurable: true, get: () => current, set });
}

module.exports = { watchStacks };
