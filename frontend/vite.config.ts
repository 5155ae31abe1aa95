import { defineConfig, type PluginOption } from "vite";
import { compression } from "vite-plugin-compression2";
import { VitePWA } from "vite-plugin-pwa";

/** GraphiQL embeds its fonts as data addresses, which the site's CSP refuses. */
const systemFontsOnly = {
  postcssPlugin: "system-fonts-only",
  AtRule: { "font-face": (rule: { remove(): unknown }) => void rule.remove() },
};

/** Builds worker/ into /sw.js, and lists in it the game's files: none that only GraphiQL needs. */
function serviceWorker(): PluginOption {
  const gameAssets = new Set<string>();
  const isWanted = ({ url }: { url: string }) => !url.startsWith("assets/") || gameAssets.has(url);
  return [
    {
      name: "game-assets",
      writeBundle(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === "chunk" && file.facadeModuleId?.endsWith("/index.html")) {
            gameAssets.add(file.fileName);
          }
        }
        // A set's loop also visits what is added on the way.
        for (const name of gameAssets) {
          const file = bundle[name];
          if (file?.type !== "chunk") continue;
          const { importedCss = [], importedAssets = [] } = file.viteMetadata ?? {};
          const needed = [file.imports, file.dynamicImports, [...importedCss], [...importedAssets]];
          for (const each of needed.flat()) gameAssets.add(each);
        }
      },
    },
    VitePWA({
      strategies: "injectManifest",
      srcDir: "worker",
      filename: "sw.ts",
      // The manifest is in public/, and src/app/installing.ts registers the worker.
      manifest: false,
      injectRegister: false,
      integration: {
        configureCustomSWViteBuild(config) {
          config.logLevel = "warn";
        },
      },
      injectManifest: {
        rollupFormat: "iife",
        globPatterns: ["index.html", "*.{js,png,svg,webmanifest}", "assets/*"],
        manifestTransforms: [(files) => ({ manifest: files.filter(isWanted) })],
      },
    }),
  ];
}

export default defineConfig({
  plugins: [
    compression({ include: /^assets\//, algorithms: ["gzip", "brotliCompress"] }),
    serviceWorker(),
  ],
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
