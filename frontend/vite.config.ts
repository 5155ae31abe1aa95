import { defineConfig, type PluginOption, type Rollup } from "vite";
import { compression } from "vite-plugin-compression2";
import { VitePWA } from "vite-plugin-pwa";

/** GraphiQL embeds its fonts as data addresses, which the site's CSP refuses. */
const systemFontsOnly = {
  postcssPlugin: "system-fonts-only",
  AtRule: { "font-face": (rule: { remove(): unknown }) => void rule.remove() },
};

/** With what they import, these open the app and play an offline game. */
const CORE_MODULES =
  /\/(index\.html|app\/installing\.ts|offline\/keeping\.ts|NeedsConnection\.tsx)$/;

/** The names of the chunks made from `modules`, and of every file that they need. */
function filesFor(bundle: Rollup.OutputBundle, modules: RegExp, withLazy: boolean): Set<string> {
  const names = new Set<string>();
  for (const file of Object.values(bundle)) {
    if (file.type === "chunk" && modules.test(file.facadeModuleId ?? "")) names.add(file.fileName);
  }
  // A set's loop also visits what is added on the way.
  for (const name of names) {
    const file = bundle[name];
    if (file?.type !== "chunk") continue;
    const { importedCss = [], importedAssets = [] } = file.viteMetadata ?? {};
    const lazy = withLazy ? file.dynamicImports : [];
    for (const each of [...file.imports, ...lazy, ...importedCss, ...importedAssets])
      names.add(each);
  }
  return names;
}

/** Builds worker/ into /sw.js, and lists in it the game's files: none that only GraphiQL needs. */
function serviceWorker(): PluginOption {
  let gameAssets = new Set<string>();
  let coreAssets = new Set<string>();
  const isAmong = (assets: Set<string>, url: string) =>
    !url.startsWith("assets/") || assets.has(url);
  return [
    {
      name: "game-assets",
      writeBundle(_, bundle) {
        gameAssets = filesFor(bundle, /\/index\.html$/, true);
        coreAssets = filesFor(bundle, CORE_MODULES, false);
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
        manifestTransforms: [
          (files) => ({
            manifest: files
              .filter(({ url }) => isAmong(gameAssets, url))
              .map((file) => ({ ...file, ...(isAmong(coreAssets, file.url) && { isCore: true }) })),
          }),
        ],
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
