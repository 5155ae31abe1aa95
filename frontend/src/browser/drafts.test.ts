import { expect, test } from "vitest";
import { textsLike } from "./drafts";

const fresh = { width: "20", mines: "45" };

test("a stored form keeps its sound fields, even empty ones, and nothing else", () => {
  expect(textsLike(fresh)({ width: "", mines: 3, other: "x" })).toEqual({ width: "", mines: "45" });
});

test.each([undefined, null, 7, "text", []])("%j starts afresh", (stored) => {
  expect(textsLike(fresh)(stored)).toEqual(fresh);
});
