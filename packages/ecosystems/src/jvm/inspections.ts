import { words } from "../commands/arguments.ts";

/** Maven's flags that skip the plugins which only judge or format the code, and so cannot alter a test's result. */
export const withoutInspections = words(`checkstyle pmd cpd spotbugs spotless.check spotless.apply formatter fmt impsort
  spring-javaformat ktlint license rat animal.sniffer enforcer`).map((plugin) => `-D${plugin}.skip=true`);
