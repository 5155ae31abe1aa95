import { expect, test } from "vitest";
import { cellAt, FLAG, HIDDEN, type Move, pointsWhere } from "../../board";
import { GUESSING, TECHNIQUES } from "../../review/topics";
import { afterMove, answersTo, markPicks, pictureOf, UNTRIED } from "./drills";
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

test.each(LESSONS)("in the drill of $id a flag on a mine is a flag", ({ drill, find }) => {
  // Where nothing is certain, any cell may be taken for a mine.
  const hidden = pointsWhere(drill.rows, (cell) => cell === HIDDEN);
  for (const cell of find === "mines" ? answersTo(drill, find) : hidden) {
    const attempt = afterMove(drill, find, UNTRIED, { kind: "flag", on: true, ...cell });
    expect(cellAt(pictureOf(drill, attempt), cell)).toBe(FLAG);
    expect(markPicks(drill, find, attempt.picks).state).not.toBe("wrong");
  }
});

const flag = (x: number, y: number, on = true): Move => ({ kind: "flag", x, y, on });

test.each<[string, Move[], string]>([
  ["a flag guards its cell", [flag(4, 0), { kind: "open", x: 4, y: 0 }], ""],
  [
    "a flag comes off",
    [flag(3, 0), flag(3, 0, false), { kind: "open", x: 3, y: 0 }],
    "Yes. 2 more to find.",
  ],
  ["a flag on a safe cell is no answer", [flag(3, 0)], ""],
  [
    "a chord opens what a flag frees",
    [flag(1, 1), { kind: "chord", x: 2, y: 1 }],
    "That is right.",
  ],
])("in the first drill %s", (_, moves, words) => {
  const said = LESSONS.slice(0, 1).map(({ drill, find }) => {
    const { picks } = moves.reduce((done, move) => afterMove(drill, find, done, move), UNTRIED);
    return markPicks(drill, find, picks).words;
  });
  expect(said).toEqual([words]);
});

test("every link from a proof step names the lesson that it leads to", () => {
  const topics = [GUESSING, ...Object.values(TECHNIQUES)].map(({ title, href }) => ({
    title,
    href,
  }));
  const lessons = LESSONS.map(({ id, title }) => ({ title, href: `/guide#${id}` }));
  for (const topic of topics) expect(lessons).toContainEqual(topic);
});
