import { expect, test } from "vitest";
import { draftOf } from "../../pasting/draft";
import { analyseAddress } from "../../review/analyseAddress";
import {
  drawn,
  positionIn,
  resized,
  storedPosition,
  tidyRows,
  withDraft,
  withGivenMines,
} from "./position";

test("a link carries a position whole", () => {
  const { searchParams } = new URL(analyseAddress([".F", "11"], 1), "http://localhost");
  expect(positionIn(searchParams)).toMatchObject({ text: ".F\n11", mines: "1", isDrawn: true });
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

test("a position that 1.0.0 stored opens whole, and is read afresh", () => {
  const stored = { text: "1 .\n1 .", mines: "1" };
  expect(storedPosition(stored)).toMatchObject({ ...stored, marks: [], isDrawn: false });
});

test("a text's mine count fills the field, and a text without one leaves it", () => {
  const position = drawn([".."], "1");
  expect(withGivenMines(position, 7).mines).toBe("7");
  expect(withGivenMines(position, null).mines).toBe("1");
});

test("the count is taken anew from another board, but not after a correction", () => {
  const given = withGivenMines(drawn(["2x2x1", "1H", "HH"], ""), 1);
  expect(withDraft(given, draftOf("2x2x1\n1H\n1H")).givenMines).toBe(1);
  expect(withDraft(given, draftOf("3x1x1\nH1H")).givenMines).toBeNull();
});
