import { expect, test } from "vitest";
import { Gate } from "./gate";

function traced() {
  const events: string[] = [];
  const task = (name: string) => async () => {
    events.push(`+${name}`);
    await new Promise((resolve) => setTimeout(resolve));
    events.push(`-${name}`);
  };
  return { events, task };
}

test("shared tasks overlap each other, and never an exclusive one", async () => {
  const { events, task } = traced();
  const gate = new Gate();
  await Promise.all([
    gate.shared(task("a")),
    gate.shared(task("b")),
    gate.exclusive(task("X")),
    gate.exclusive(task("Y")),
    gate.shared(task("c")),
  ]);
  expect(events.join(" ")).toBe("+a +b -a -b +X -X +Y -Y +c -c");
});

test("a failure reaches its own caller and holds up nobody", async () => {
  const gate = new Gate();
  const fail = () => Promise.reject(new Error("refused"));
  const outcomes = await Promise.allSettled([
    gate.shared(fail),
    gate.exclusive(fail),
    gate.shared(async () => "fine"),
  ]);
  expect(outcomes.map(({ status }) => status)).toEqual(["rejected", "rejected", "fulfilled"]);
});
