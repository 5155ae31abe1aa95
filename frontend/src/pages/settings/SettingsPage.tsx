import type { ComponentChildren } from "preact";
import type { StoredSignal } from "../../browser/storage";
import { lookChoice } from "../../browser/theme";
import { DeviceBests } from "../../play/device/DeviceBests";
import {
  cellSize,
  clickChords,
  dimFinished,
  keysFollowMouse,
  LONG_PRESS_DELAYS_MS,
  longPressMs,
  noQuestion,
  pencilMarks,
  vibrate,
} from "../../play/device/preferences";
import { Page } from "../../ui/Page";
import { Segmented } from "../../ui/Segmented";
import { TrialBoard } from "./TrialBoard";
import "./settings.css";

const LOOKS = [
  { value: "system", label: "System" },
  { value: "day", label: "Day" },
  { value: "night", label: "Night" },
] as const;

const CELL_SIZES = [
  { value: "fitted", label: "Fitted" },
  { value: "small", label: "Small" },
  { value: "medium", label: "Medium" },
  { value: "large", label: "Large" },
] as const;

const into =
  <T,>(setting: StoredSignal<T>) =>
  (value: T) => {
    setting.value = value;
  };

export default function SettingsPage() {
  return (
    <Page title="Settings" lead="They take effect at once, and stay on this device." width="medium">
      <div class="card settings">
        <Setting name="Look" hint="System follows your device between Day and Night.">
          <Segmented
            label="Look"
            options={LOOKS}
            value={lookChoice.value}
            onChange={into(lookChoice)}
          />
        </Setting>
        <Setting name="Cell size" hint="Fitted fills the screen. A board too wide for it scrolls.">
          <Segmented
            label="Cell size"
            options={CELL_SIZES}
            value={cellSize.value}
            onChange={into(cellSize)}
          />
        </Setting>
        <Setting name="Mouse" hint="The middle button, or both buttons, chord either way.">
          <Check label="A plain click on a number chords" setting={clickChords} />
        </Setting>
        <Setting name="Long press" hint="How long a finger rests on a cell to flag it.">
          <LongPressSlider />
        </Setting>
        <Setting name="Vibration" hint="On devices whose browser allows it.">
          <Check label="Vibrate when a long press flags" setting={vibrate} />
        </Setting>
        <Setting name="Keys" hint="Aim with the mouse, then press Space, Enter or F.">
          <Check label="Keys act on the cell under the mouse" setting={keysFollowMouse} />
        </Setting>
        <Setting name="Numbers" hint="Those with all their flags, and nothing left to open.">
          <Check label="Dim finished numbers" setting={dimFinished} />
        </Setting>
        <Setting name="Pencil" hint="Flag a flag to turn it into a ?, and again to clear it.">
          <Check label="Use pencil marks" setting={pencilMarks} />
        </Setting>
        <Setting name="New game" hint="A daily or a match always asks.">
          <Check label="No question before New game" setting={noQuestion} />
        </Setting>
      </div>
      <TrialBoard />
      <section class="card stack">
        <h2>Best times on this device</h2>
        <DeviceBests />
      </section>
    </Page>
  );
}

function Setting(props: { name: string; hint: string; children: ComponentChildren }) {
  return (
    <div class="setting">
      <div>
        <h2>{props.name}</h2>
        <p class="muted small">{props.hint}</p>
      </div>
      {props.children}
    </div>
  );
}

function Check({ label, setting }: { label: string; setting: StoredSignal<boolean> }) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={setting.value}
        onChange={(event) => into(setting)(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

function LongPressSlider() {
  const choose = (step: number) => {
    longPressMs.value = LONG_PRESS_DELAYS_MS[step] ?? longPressMs.value;
  };
  return (
    <div class="setting-slider">
      <input
        type="range"
        aria-label="Long-press delay"
        aria-valuetext={`${longPressMs.value} milliseconds`}
        max={LONG_PRESS_DELAYS_MS.length - 1}
        value={LONG_PRESS_DELAYS_MS.indexOf(longPressMs.value)}
        onInput={(event) => choose(event.currentTarget.valueAsNumber)}
      />
      <span class="numeric" aria-hidden="true">
        {longPressMs.value} ms
      </span>
    </div>
  );
}
