// GraphiQL is a React app, so it is a page of its own and shares no framework with the game.
import "graphiql/style.css";
import "./explorer.css";

import { GraphiQL } from "graphiql";
import { createElement, useState } from "react";
import { createRoot } from "react-dom/client";
import { mendEditorsIn } from "./editorAccess";
import example from "./example.graphql?raw";
import { createFetcher } from "./fetcher";

const json = (value: object) => JSON.stringify(value, null, 2);

function Explorer() {
  const [headers, setHeaders] = useState<string>();
  const [variables, setVariables] = useState<string>();
  const [fetcher] = useState(() =>
    createFetcher(({ token, game }) => {
      if (token) setHeaders(json({ Authorization: `Bearer ${token}` }));
      if (game?.id) setVariables(json({ game: game.id }));
    }),
  );
  return createElement(
    GraphiQL,
    {
      fetcher,
      headers,
      variables,
      defaultQuery: example,
      defaultEditorToolsVisibility: "variables",
      forcedTheme: document.documentElement.dataset.theme === "night" ? "dark" : "light",
    },
    createElement(GraphiQL.Logo, null, createElement("a", { href: "/" }, "Back to Surefoot")),
  );
}

const root = document.getElementById("explorer") as HTMLElement;
mendEditorsIn(root);
createRoot(root).render(createElement(Explorer));
