import { expect, test } from "vitest";
import { draftOf, storedDraft, withMeaning, withText } from "./draft";

const told = withMeaning(draftOf("ab\nbb\nba"), "a", "MINE");

test("a mark has one meaning at most", () => {
  expect(withMeaning(told, "a", "SAFE").marks).toEqual([{ mark: "a", means: "SAFE" }]);
  expect(withMeaning(told, "a", null).marks).toEqual([]);
});

test.each(["ab\nb\nba", "abbb\nba", "ab\nbb\nba\nbb"])(
  "meanings outlast the edit to %j",
  (text) => {
    expect(withText(told, text)).toEqual({ ...told, text });
  },
);

test.each(["", "aab\nbba\nbbb"])("meanings do not pass to %j", (text) => {
  expect(withText({ ...told, picked: "*." }, text)).toEqual(draftOf(text));
});

test("a stored draft comes back whole, as does the bare text of 1.0.0", () => {
  expect(storedDraft(JSON.parse(JSON.stringify(told)))).toEqual(told);
  expect(storedDraft("*.\n..")).toEqual(draftOf("*.\n.."));
});

test.each([null, 7, { text: 1, marks: [null, { mark: "a", means: "toString" }], picked: {} }])(
  "a damaged draft, %j, starts afresh",
  (stored) => {
    expect(storedDraft(stored)).toEqual(draftOf(""));
  },
);
