export default {
  root: "page",
  resolve: { tsconfigPaths: true },
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    // The content security policy allows no inline script and no data URL, and the server reads one flat folder.
    assetsDir: "",
    assetsInlineLimit: 0,
    modulePreload: false,
    license: { fileName: "THIRD-PARTY-NOTICES.txt" },
  },
};
