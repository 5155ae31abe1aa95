import type { LessonFragment } from "../../generated/api";
import { LessonBadge } from "../../training/LessonBadge";
import { Page } from "../../ui/Page";
import { Drill } from "./Drill";
import { Example } from "./Example";
import { LESSONS, type Lesson } from "./lessons";
import { Onward } from "./Onward";
import { useProgress } from "./useProgress";
import "./guide.css";

export default function GuidePage() {
  const progressOf = useProgress();
  return (
    <Page
      title="Strategy guide"
      lead="From reading one number to weighing a guess. Step through each example, then try the idea for yourself."
    >
      <nav aria-label="Lessons">
        <ol class="guide-contents">
          {LESSONS.map(({ id, title }) => (
            <li key={id}>
              <a href={`#${id}`}>{title}</a> <LessonBadge progress={progressOf(id)} />
            </li>
          ))}
        </ol>
      </nav>
      {LESSONS.map((lesson) => (
        <Section key={lesson.id} lesson={lesson} progress={progressOf(lesson.id)} />
      ))}
      <p class="prose">
        Now <a href="/">play a board</a>. If it goes wrong, “Show me how” points out which of these
        ideas you needed. To study any other position, <a href="/analyse">analyse it</a>.
      </p>
    </Page>
  );
}

function Section({ lesson, progress }: { lesson: Lesson; progress: LessonFragment | undefined }) {
  const { id, title, paragraphs } = lesson;
  return (
    <section id={id} class="guide-lesson stack" aria-labelledby={`${id}-title`}>
      <div class="prose">
        <div class="guide-title">
          <h2 id={`${id}-title`}>{title}</h2>
          <LessonBadge progress={progress} />
        </div>
        {paragraphs.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </div>
      <div class="guide-cards">
        <Example lesson={lesson} />
        <Drill lesson={lesson} />
      </div>
      <Onward lesson={lesson} progress={progress} />
    </section>
  );
}
