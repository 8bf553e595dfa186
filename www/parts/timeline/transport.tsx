import "./transport.css";
import { Button, IconButton, Select, useSession } from "../../ui";

interface TransportProps {
  step: number;
  last: number;
  isPlaying: boolean;
  speed: number;
  speeds: number[];
  /** Whether the board is off the steps, so that there is somewhere to go in both directions. */
  isAstray?: boolean;
  onSeek(step: number): void;
  onStep(direction: 1 | -1): void;
  onSpeed(speed: number): void;
  /** Without this there is no Play button. */
  onToggle?(): void;
  /** It steps by a whole layer. Without it there are no buttons for that. */
  onLeap?(direction: 1 | -1): void;
}

export function Slider({ step, last, onSeek }: Pick<TransportProps, "step" | "last" | "onSeek">) {
  const { t } = useSession();
  const names = { "aria-label": t.scrub, "aria-valuetext": t.stepOf(step, last) };
  const seek = ({ target }: Event) => onSeek((target as HTMLInputElement).valueAsNumber);
  return <input type="range" class="grow" max={last} value={step} {...names} onInput={seek} />;
}

/** Play, pause, step, scrub and speed, for anything that has numbered steps. */
export function Transport(props: TransportProps) {
  const { t } = useSession();
  const { step, last, isAstray, onSeek, onStep, onToggle, onLeap } = props;
  const atStart = step === 0 && !isAstray && t.atStart;
  const atEnd = step === last && !isAstray && t.atEnd;
  const speeds = Object.fromEntries(props.speeds.map((speed) => [`${speed}x`, `${speed}×`]));
  const chooseSpeed = (speed: string) => props.onSpeed(Number.parseFloat(speed));
  return (
    <div class="transport buttons centred">
      <div class="row steps">
        <IconButton icon="first" name={t.toStart} blocked={atStart} onClick={() => onSeek(0)} />
        {onLeap && <IconButton icon="layerBack" name={t.layerBack} blocked={atStart} onClick={() => onLeap(-1)} />}
        <IconButton icon="back" class="step" name={t.stepBack} blocked={atStart} onClick={() => onStep(-1)} />
        {onToggle && (
          <Button class="play" blocked={last === 0 && t.nothingToPlay} onClick={onToggle}>
            {props.isPlaying ? t.pause : t.play}
          </Button>
        )}
        <IconButton icon="forward" class="step" name={t.stepForward} blocked={atEnd} onClick={() => onStep(1)} />
        {onLeap && <IconButton icon="layerForward" name={t.layerForward} blocked={atEnd} onClick={() => onLeap(1)} />}
        <IconButton icon="last" name={t.toEnd} blocked={atEnd} onClick={() => onSeek(last)} />
      </div>
      <div class="scrub row">
        <Slider step={step} last={last} onSeek={onSeek} />
        <Select label={t.speed} isBare options={speeds} value={`${props.speed}x`} onChoose={chooseSpeed} />
      </div>
    </div>
  );
}
