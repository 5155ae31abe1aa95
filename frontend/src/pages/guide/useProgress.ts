/** How far the reader has got with each lesson. Reading needs no session; a solved drill starts one. */

import { useQuery, useResource } from "../../api/hooks";
import { request } from "../../api/http";
import { accepted } from "../../api/operation";
import { ensurePlayer } from "../../api/session";
import { storedSignal } from "../../browser/storage";
import { FinishDrillDocument, type LessonFragment, LessonsDocument } from "../../generated/api";
import { LESSONS } from "./lessons";

/** The lessons whose drills were solved, until the server has heard of it. */
const unsentDrills = storedSignal("unsent-drills", (stored) =>
  LESSONS.map(({ id }) => id).filter((id) => Array.isArray(stored) && stored.includes(id)),
);

export function noteSolvedDrill(lesson: string): void {
  unsentDrills.value = [...new Set([...unsentDrills.peek(), lesson])];
}

async function sendDrill(lesson: string): Promise<void> {
  await ensurePlayer();
  accepted((await request(FinishDrillDocument, { lesson })).finishDrill);
  unsentDrills.value = unsentDrills.peek().filter((id) => id !== lesson);
}

export async function sendDrills(): Promise<void> {
  for (const lesson of unsentDrills.peek()) await sendDrill(lesson);
}

export function useProgress(): (lesson: string) => LessonFragment | undefined {
  const { data, reload } = useQuery(LessonsDocument);
  const [unsent] = unsentDrills.value;
  useResource(`drill ${unsent}`, (report) => unsent && report.from(sendDrill(unsent).then(reload)));
  return (lesson) => data?.training?.lessons.find(({ id }) => id === lesson);
}
