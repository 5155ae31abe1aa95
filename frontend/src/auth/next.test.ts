import { expect, test, vi } from "vitest";

vi.stubGlobal("location", new URL("http://localhost/sign-in?next=%2Fmatch%2Fabc"));
vi.stubGlobal("history", { state: null });
const { destination, pathWithin, withNext } = await import("./next");

test.each(["/", "/match/abc", "/group/abc?day=2026-03-02#week"])("%s is a path here", (path) => {
  expect(pathWithin(path)).toBe(path);
});

test.each([
  null,
  "",
  "today",
  "https://example.com/",
  "javascript:void(0)",
  "//example.com",
  "/\\example.com",
  "/\t/example.com",
  "/.//example.com",
  "/a/..//example.com",
])("%j is not", (text) => {
  expect(pathWithin(text)).toBeNull();
});

test("a link keeps the way on, or is given another", () => {
  expect(destination()).toBe("/match/abc");
  expect(withNext("/recover")).toBe("/recover?next=%2Fmatch%2Fabc");
  expect(withNext("/sign-up", "/a?b=c&d")).toBe("/sign-up?next=%2Fa%3Fb%3Dc%26d");
  expect(withNext("/sign-up", null)).toBe("/sign-up");
});
