import { defineConfig } from "vite";
import { compression } from "vite-plugin-compression2";

/** GraphiQL embeds its fonts as data addresses, which the site's CSP refuses. */
const systemFontsOnly = {
  postcssPlugin: "system-fonts-only",
  AtRule: { "font-face": (rule: { remove(): unknown }) => void rule.remove() },
};

export default defineConfig({
  plugins: [compression({ include: /^assets\//, algorithms: ["gzip", "brotliCompress"] })],
  css: { postcss: { plugins: [systemFontsOnly] } },
  build: {
    outDir: "../server/static",
    emptyOutDir: true,
    reportCompressedSize: false,
    // GraphiQL is large, and no page of the game loads it.
    chunkSizeWarningLimit: 1000,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: ["index.html", "graphiql.html"],
      // GraphiQL's React parts say "use client", which means nothing in a browser.
      checks: { moduleLevelDirective: false, pluginTimings: false },
    },
  },
});
