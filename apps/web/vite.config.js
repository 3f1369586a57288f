export default {
  root: "page",
  resolve: { tsconfigPaths: true },
  // The content security policy allows no inline script and no data URL, and the server reads one flat folder.
  build: { outDir: "../dist", emptyOutDir: true, assetsDir: "", assetsInlineLimit: 0, modulePreload: false },
};
