import { afterEach, expect, test, vi } from "vitest";
import { postReplay } from "./replays";

vi.mock("./session", () => ({ ensurePlayer: async () => {}, checkSession: async () => {} }));

afterEach(() => vi.unstubAllGlobals());

test.each([
  [408, "CONNECTION_LOST"],
  [422, "INVALID_INPUT"],
])("a file that is answered with %i fails as %s", async (status, code) => {
  const refusal = { code: "INVALID_INPUT", message: "" };
  vi.stubGlobal("fetch", async () => Response.json({ refusal }, { status }));
  await expect(postReplay(new Blob())).rejects.toMatchObject({ code });
});
