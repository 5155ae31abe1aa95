import "../ui/day-picker.css";

import { addDays } from "../lib/days";
import { Changing } from "../ui/Changing";
import { Icon } from "../ui/Icon";
import { formatWeek } from "./weeks";

interface Props {
  monday: string;
  thisMonday: string;
  /** Gets the chosen week's Monday, or null for this week. */
  onChange(monday: string | null): void;
}

export function WeekPicker({ monday, thisMonday, onChange }: Props) {
  const choose = (chosen: string) => onChange(chosen < thisMonday ? chosen : null);
  return (
    <div class="row day-picker">
      <button
        type="button"
        class="button quiet square"
        aria-label="Week before"
        onClick={() => choose(addDays(monday, -7))}
      >
        <Icon name="left" />
      </button>
      <p aria-live="polite">
        <Changing>{formatWeek(monday)}</Changing>
      </p>
      <button
        type="button"
        class="button quiet square"
        aria-label="Week after"
        aria-disabled={monday >= thisMonday}
        onClick={() => monday < thisMonday && choose(addDays(monday, 7))}
      >
        <Icon name="right" />
      </button>
    </div>
  );
}
