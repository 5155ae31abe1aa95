import { expect, test } from "vitest";
import { GUESSING, topicOf } from "../../review/topics";
import { answersTo, markPicks } from "./drills";
import { LESSONS } from "./lessons";

test.each(LESSONS)("the drill of $id is passed by its own answers", ({ drill, find }) => {
  expect(markPicks(drill, find, []).state).toBe("asking");
  expect(markPicks(drill, find, answersTo(drill, find)).state).toBe("right");
});

test.each([
  [{ x: 3, y: 0 }, "Yes. 2 more to find."],
  [{ x: 1, y: 1 }, "Not that one: it is certainly a mine."],
  [{ x: 4, y: 0 }, "Not that one: it could go either way."],
])("picking %o in the first drill says: %s", (pick, words) => {
  expect(LESSONS.map(({ drill, find }) => markPicks(drill, find, [pick]).words)[0]).toBe(words);
});

test("a tally leads to the first lesson, though it cites a group", () => {
  const tally = topicOf({ kind: "GROUP", reason: "TALLY", pattern: null, mines: [] });
  expect(tally.href).toBe("/guide#first-steps");
});

test("every link from a proof step names the lesson that it leads to", () => {
  const topics = [
    GUESSING,
    topicOf({ kind: "TWO_NUMBERS", pattern: null, mines: [], reason: "" }),
    ...["1-1", "1-2", "1-2-1", "1-2-2-1"].map((pattern) =>
      topicOf({ kind: "GROUP", pattern, mines: [], reason: "" }),
    ),
    ...(["ONE_NUMBER", "TWO_NUMBERS", "GROUP", "MINE_COUNT"] as const).map((kind) =>
      topicOf({ kind, pattern: null, mines: [{ x: 0, y: 0 }], reason: "" }),
    ),
  ];
  const lessons = LESSONS.map(({ id, title }) => ({ title, href: `/guide#${id}` }));
  for (const topic of topics) expect(lessons).toContainEqual(topic);
});
