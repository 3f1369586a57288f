/** The tsup options that every library shares. */
export const library = (entry = ["src/index.ts"]) => ({
  entry,
  format: "esm",
  target: "node20",
  dts: true,
  clean: true,
  removeNodeProtocol: false,
});
