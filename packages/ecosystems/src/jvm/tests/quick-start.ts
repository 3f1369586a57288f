/**
 * Options for the build tool's own process, and not for the tests'. A proof makes a dozen short builds, and without the
 * optimising compiler each takes half the processor time. Frames are then larger, so `javac` needs a larger stack.
 */
export const quickStart = "-XX:TieredStopAtLevel=1 -Xss8m";
