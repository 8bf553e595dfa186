import "./lab.css";
import { labFiles } from "../../../sandbox/downloads";
import { Segments, useApp } from "../../../ui";
import { Question } from "../question";
import { CheckSearch } from "../trace";
import { Bench } from "./bench";

/** Write a program: four tasks in Python or JavaScript, and a check of the log of a program in any other language. */
export function Lab() {
  const { t, store } = useApp();
  const { task, writtenIn: wanted } = store.state;
  const writtenIn = wanted === "python" && !labFiles ? "javascript" : wanted;

  function chooseLanguage(chosen: typeof wanted) {
    store.set(chosen === "python" && !labFiles ? { toast: () => t.lab.noRoom } : { writtenIn: chosen }, true);
  }

  return (
    <>
      <div class="lab-choices spread compact">
        {writtenIn !== "other" && (
          <Segments
            name={t.lab.task}
            labels={t.lab.tasks}
            value={task}
            onChoose={(chosen) => store.set({ task: chosen }, true)}
          />
        )}
        <Segments
          class="languages"
          name={t.lab.language}
          labels={t.lab.languages}
          value={writtenIn}
          dimmed={labFiles ? undefined : "python"}
          onChoose={chooseLanguage}
        />
      </div>
      {writtenIn === "other" && <Question />}
      {writtenIn === "other" ? <CheckSearch /> : <Bench key={task + writtenIn} task={task} language={writtenIn} />}
    </>
  );
}
