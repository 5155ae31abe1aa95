import { addDays, isDay } from "../../lib/days";
import { Icon } from "../../ui/Icon";

interface Props {
  day: string;
  today: string;
  onChange(day: string): void;
}

export function DayPicker({ day, today, onChange }: Props) {
  const choose = (chosen: string) => isDay(chosen) && chosen <= today && onChange(chosen);
  return (
    <div class="row day-picker">
      <button
        type="button"
        class="button quiet square"
        aria-label="Day before"
        onClick={() => choose(addDays(day, -1))}
      >
        <Icon name="left" />
      </button>
      <input
        type="date"
        class="input"
        aria-label="Day"
        value={day}
        max={today}
        onChange={(event) => choose(event.currentTarget.value)}
      />
      <button
        type="button"
        class="button quiet square"
        aria-label="Day after"
        aria-disabled={day >= today}
        onClick={() => choose(addDays(day, 1))}
      >
        <Icon name="right" />
      </button>
    </div>
  );
}
