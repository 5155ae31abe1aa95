import { expect, test } from "vitest";
import { analyseAddress } from "../../review/analyseAddress";
import { positionIn, resized, tidyRows } from "./position";

test("a link carries a position whole", () => {
  const { searchParams } = new URL(analyseAddress([".F", "11"], 1), "http://localhost");
  expect(positionIn(searchParams)).toEqual({ text: ".F\n11", mines: "1" });
});

test("tidy text is read at once", () => {
  expect(tidyRows("\n  .F\r\n  11\n")).toEqual([".F", "11"]);
});

test.each(["", "..\n.", "1 .\n1 .", "9.\n..", ".".repeat(61)])(
  "%j is left to the server",
  (text) => {
    expect(tidyRows(text)).toBeNull();
  },
);

test("resizing keeps the top left", () => {
  expect(resized(["123", "456"], 2, 3)).toEqual(["12", "45", ".."]);
});
