import "./day-picker.css";

import { useState } from "preact/hooks";
import { addDays, isDay } from "../lib/days";
import { Icon } from "./Icon";

interface Props {
  day: string;
  today: string;
  onChange(day: string): void;
}

export function DayPicker({ day, today, onChange }: Props) {
  // What is half typed stays in the field until it is left. A day to come is a day: its page says so.
  const [unfinished, setUnfinished] = useState<string | null>(null);
  function choose(chosen: string) {
    setUnfinished(isDay(chosen) ? null : chosen);
    if (isDay(chosen)) onChange(chosen);
  }
  return (
    <div class="row day-picker">
      <button
        type="button"
        class="button quiet square"
        aria-label="Day before"
        onClick={() => choose(day > today ? today : addDays(day, -1))}
      >
        <Icon name="left" />
      </button>
      <input
        type="date"
        class="input"
        aria-label="Day"
        value={unfinished ?? day}
        max={today}
        onChange={(event) => choose(event.currentTarget.value)}
        onBlur={() => setUnfinished(null)}
      />
      <button
        type="button"
        class="button quiet square"
        aria-label="Day after"
        aria-disabled={day >= today}
        onClick={() => day < today && choose(addDays(day, 1))}
      >
        <Icon name="right" />
      </button>
    </div>
  );
}
