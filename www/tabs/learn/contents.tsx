// The choice of a track, and the list of its chapters.

import "./contents.css";
import { Button, Segments } from "../../ui";
import { type ChapterName, TRACKS, type Track } from "./chapters";
import { useLesson } from "./words";

interface TracksProps {
  track: Track;
  onChoose(track: Track): void;
  onHandout(): void;
}

export function Tracks({ track, onChoose, onHandout }: TracksProps) {
  const { say } = useLesson();
  return (
    <div class="tracks spread compact not-presented not-in-figure not-printed">
      <Segments name={say.track} labels={say.tracks} value={track} onChoose={onChoose} />
      <Button class="quiet" onClick={onHandout}>
        {say.handout.open}
      </Button>
    </div>
  );
}

interface ContentsProps {
  track: Track;
  current: ChapterName;
  onOpen(name: ChapterName): void;
}

export function Contents({ track, current, onOpen }: ContentsProps) {
  const { say } = useLesson();
  return (
    <nav class="chapters not-presented not-in-figure not-printed" aria-label={say.contents}>
      {[...TRACKS[track], "own" as const].map((name, number) => (
        <Button
          key={name}
          class="row"
          aria-current={name === current ? "step" : undefined}
          onClick={() => onOpen(name)}
        >
          <b>{name === "own" ? "★" : number || "◆"}</b> <span>{say.titles[name]}</span>
        </Button>
      ))}
    </nav>
  );
}
