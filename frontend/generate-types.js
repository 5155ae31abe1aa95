// Turns each operation in src/**/*.graphql into a typed string, checked against the schema,
// so that no GraphQL parser reaches the page.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { codegen } from "@graphql-codegen/core";
import * as documents from "@graphql-codegen/typed-document-node";
import * as types from "@graphql-codegen/typescript";
import * as operations from "@graphql-codegen/typescript-operations";
import { parse, Source } from "graphql";

const OUTPUT = "src/generated/api.ts";
const read = (path) => parse(new Source(readFileSync(path, "utf8"), path));

const code = await codegen({
  filename: OUTPUT,
  schema: read("../schema/schema.graphql"),
  documents: readdirSync("src", { recursive: true })
    .filter((name) => name.endsWith(".graphql") && !name.startsWith("graphiql"))
    .sort()
    .map((name) => ({ location: name, document: read(`src/${name}`) })),
  pluginMap: { types, operations, documents },
  plugins: [{ types: {} }, { operations: {} }, { documents: {} }],
  config: {
    documentMode: "string",
    enumsAsTypes: true,
    onlyOperationTypes: true,
    skipTypename: true,
    useTypeImports: true,
    avoidOptionals: { field: true },
    strictScalars: true,
    scalars: { Date: "string", DateTime: "string" },
  },
});

mkdirSync("src/generated", { recursive: true });
// Marked pure, an operation that nothing imports is left out of the bundle.
writeFileSync(OUTPUT, code.replaceAll("= new Typed", "= /* @__PURE__ */ new Typed"));
