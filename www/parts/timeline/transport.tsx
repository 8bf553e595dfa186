import "./transport.css";
import { Button, IconButton, Select, useSession } from "../../ui";

/** Something with numbered steps that can be played. */
export interface Playable {
  speed: number;
  isPlaying: boolean;
  seek(step: number): void;
  stepBy(direction: 1 | -1): void;
  toggle(): void;
  setSpeed(speed: number): void;
  /** It steps by a whole layer. Without it there are no buttons for that. */
  leap?(direction: 1 | -1): void;
}

interface TransportProps {
  of: Playable;
  step: number;
  last: number;
  speeds: number[];
  /** Whether the board is off the steps, so that there is somewhere to go in both directions. */
  isAstray?: boolean;
  hidesPlay?: boolean;
}

export function Slider({ step, last, onSeek }: { step: number; last: number; onSeek(step: number): void }) {
  const { t } = useSession();
  const names = { "aria-label": t.scrub, "aria-valuetext": t.stepOf(step, last) };
  const seek = ({ target }: Event) => onSeek((target as HTMLInputElement).valueAsNumber);
  return <input type="range" class="grow" max={last} value={step} {...names} onInput={seek} />;
}

/** Play, pause, step, scrub and speed. */
export function Transport({ of, step, last, speeds, isAstray, hidesPlay }: TransportProps) {
  const { t } = useSession();
  const atStart = step === 0 && !isAstray && t.atStart;
  const atEnd = step === last && !isAstray && t.atEnd;
  const options = Object.fromEntries(speeds.map((speed) => [`${speed}x`, `${speed}×`]));
  const chooseSpeed = (speed: string) => of.setSpeed(Number.parseFloat(speed));
  return (
    <div class="transport buttons centred">
      <div class="row steps">
        <IconButton icon="first" name={t.toStart} blocked={atStart} onClick={() => of.seek(0)} />
        {of.leap && <IconButton icon="layerBack" name={t.layerBack} blocked={atStart} onClick={() => of.leap?.(-1)} />}
        <IconButton icon="back" class="step" name={t.stepBack} blocked={atStart} onClick={() => of.stepBy(-1)} />
        {!hidesPlay && (
          <Button class="play" onClick={() => of.toggle()}>
            {of.isPlaying ? t.pause : t.play}
          </Button>
        )}
        <IconButton icon="forward" class="step" name={t.stepForward} blocked={atEnd} onClick={() => of.stepBy(1)} />
        {of.leap && (
          <IconButton icon="layerForward" name={t.layerForward} blocked={atEnd} onClick={() => of.leap?.(1)} />
        )}
        <IconButton icon="last" name={t.toEnd} blocked={atEnd} onClick={() => of.seek(last)} />
      </div>
      <div class="scrub row">
        <Slider step={step} last={last} onSeek={(chosen) => of.seek(chosen)} />
        <Select label={t.speed} isBare options={options} value={`${of.speed}x`} onChoose={chooseSpeed} />
      </div>
    </div>
  );
}
