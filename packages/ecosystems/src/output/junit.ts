import { childrenOf, type Element, parseXml } from "./xml.ts";

/** One `testcase` of a JUnit XML report. An attribute that the report lacks is empty. */
export interface JUnitCase {
  className: string;
  name: string;
  /** The names of the suites around it, the outermost first. */
  suites: string[];
  /** Where it is written, if it or one of its suites says so. */
  file: string;
  /** A test that passed only when it was tried again counts as failed. */
  status: "passed" | "failed" | "skipped";
  /** Runners disagree on what is a `failure` and what an `error`, so `type` is the better guide. */
  fault?: { element: string; type: string; message: string; text: string };
}

const faults = ["failure", "error", "flakyFailure", "flakyError"];

const attribute = (element: Element, name: string) => element.getAttribute(name) ?? "";

function suitesAround(element: Element): Element[] {
  const suites: Element[] = [];
  for (let above = element.parentElement; above?.tagName === "testsuite"; above = above.parentElement)
    suites.push(above);
  return suites;
}

function readCase(testCase: Element): JUnitCase {
  const suites = suitesAround(testCase);
  const names = {
    className: attribute(testCase, "classname"),
    name: attribute(testCase, "name"),
    suites: suites.map((suite) => attribute(suite, "name")).reverse(),
    file:
      [testCase, ...suites].map((each) => attribute(each, "file") || attribute(each, "filename")).find(Boolean) ?? "",
  };
  const children = childrenOf(testCase);
  const found = children.find(({ tagName }) => faults.includes(tagName));
  if (!found) return { ...names, status: children.some(({ tagName }) => tagName === "skipped") ? "skipped" : "passed" };

  const [type, message] = [attribute(found, "type"), attribute(found, "message")];
  const fault = { element: found.tagName, type, message, text: found.textContent?.trim() ?? "" };
  return { ...names, status: "failed", fault };
}

/** The tests of a JUnit XML report in their order, however its suites nest. Undefined if it is cut short or no report. */
export function readJUnitReport(xml: string): JUnitCase[] | undefined {
  const root = parseXml(xml);
  if (root?.tagName !== "testsuite" && root?.tagName !== "testsuites") return undefined;
  return [...root.getElementsByTagName("testcase")].map(readCase);
}
