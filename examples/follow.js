// Follows your live game's clock, and today's ranking at its size, until the game ends.
// Usage: npm ci, then SUREFOOT_TOKEN=... node follow.js [SITE]
import { createClient } from "graphql-ws";
import WebSocket from "ws";

const site = process.argv[2] ?? "http://127.0.0.1:8080";
const client = createClient({
  url: `${site.replace("http", "ws").replace(/\/$/, "")}/graphql`,
  connectionParams: { token: process.env.SUREFOOT_TOKEN },
  webSocketImpl: WebSocket,
  // One socket for every operation, not one each.
  lazy: false,
  onNonLazyError: () => {}, // Each operation is told too.
});

async function* answers(query, variables) {
  for await (const { data, errors } of client.iterate({ query, variables })) {
    if (errors) throw errors[0];
    yield data;
  }
}

const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;
const describe = (win) => `${win.rank}. ${win.name} ${seconds(win.elapsedMs)}`;

async function followRanking(size) {
  const query = `subscription ($size: Size!) {
    bestTimes(size: $size) { entries { rank name elapsedMs } }
  }`;
  for await (const { bestTimes } of answers(query, { size })) {
    console.log(`Ranking: ${bestTimes.entries.map(describe).join(", ") || "no wins yet"}`);
  }
}

async function followClock(game) {
  const query = "subscription ($game: ID!) { clock(game: $game) { elapsedMs status } }";
  for await (const { clock } of answers(query, { game })) {
    console.log(`Clock: ${seconds(clock.elapsedMs)} ${clock.status}`);
  }
}

try {
  const { me, currentGame } = (await answers("{ me { id } currentGame { id size } }").next()).value;
  if (!me) throw new Error("Set SUREFOOT_TOKEN to a valid token.");
  if (!currentGame) throw new Error("Start a game first.");
  // The clock completes when the game ends. A ranking never does.
  await Promise.race([followClock(currentGame.id), followRanking(currentGame.size ?? "EXPERT")]);
  await client.dispose();
} catch (error) {
  // An Error, a list of GraphQL errors, or the event that closed the socket.
  console.error(error.message || error[0]?.message || error.reason || `Cannot reach ${site}.`);
  process.exit(1);
}
