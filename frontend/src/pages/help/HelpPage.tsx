import { Page } from "../../ui/Page";
import { Offline, Pasting, ReplayFiles } from "./Anywhere";
import { Aim, FirstTips, Grades, Modes, Sizes } from "./Basics";
import { Controls } from "./Controls";
import { Figures } from "./Figures";
import { Friends } from "./Friends";
import { ClockAndTimeouts, Daily } from "./Timing";
import "./help.css";

const SECTIONS = [
  { id: "aim", title: "The aim", Body: Aim },
  { id: "tips", title: "First tips", Body: FirstTips },
  { id: "controls", title: "Controls", Body: Controls },
  { id: "sizes", title: "Sizes", Body: Sizes },
  { id: "modes", title: "Modes", Body: Modes },
  { id: "grades", title: "Grades", Body: Grades },
  { id: "daily", title: "Today's deal", Body: Daily },
  { id: "friends", title: "With friends", Body: Friends },
  { id: "clock", title: "The clock and timeouts", Body: ClockAndTimeouts },
  { id: "figures", title: "The figures", Body: Figures },
  { id: "offline", title: "Playing offline", Body: Offline },
  { id: "pasting", title: "Pasting a board", Body: Pasting },
  { id: "files", title: "Replay files", Body: ReplayFiles },
];

export default function HelpPage() {
  return (
    <Page
      title="How to play"
      lead="Minesweeper in which careful thought is always enough."
      width="medium"
    >
      <p>
        Never played? <a href="/first-board">A guided first board</a> teaches you in a minute.
      </p>
      <nav class="help-contents" aria-label="On this page">
        {SECTIONS.map(({ id, title }) => (
          <a key={id} href={`#${id}`}>
            {title}
          </a>
        ))}
      </nav>
      <div class="help">
        {SECTIONS.map(({ id, title, Body }) => (
          <section key={id} id={id} class="prose">
            <h2>{title}</h2>
            <Body />
          </section>
        ))}
      </div>
    </Page>
  );
}
