// Spreads the redrawing of a step's words over several frames, so that playback stays smooth.

/** While steps race by, one group of words is renewed this often. The picture needs the time more. */
const GLIMPSE_MILLIS = 60;

/** A frame that is this far gone has no room for words. */
const BUSY_MILLIS = 5;

/** Where every frame is busy, a group waits no longer than this. */
const PATIENCE_MILLIS = 100;

export function createPacer(playback: { isPlaying: boolean; isRacing: boolean }) {
  let groups: (() => void)[] = [];
  /** The groups take turns, and `stale` of them have yet to show the latest step. */
  let turn = 0;
  let stale = 0;
  let animation = 0;
  let waitingSince = 0;
  let wasPlaying = false;

  function drawNext(frameStart: number) {
    const [waited, spent] = [waitingSince, frameStart].map((time) => performance.now() - time);
    if (waited >= (spent > BUSY_MILLIS ? PATIENCE_MILLIS : playback.isRacing ? GLIMPSE_MILLIS : 0)) {
      groups[turn]();
      turn = (turn + 1) % groups.length;
      stale--;
      waitingSince = performance.now();
    }
    animation = stale > 0 ? requestAnimationFrame(drawNext) : 0;
  }

  function close() {
    cancelAnimationFrame(animation);
    animation = 0;
  }

  return {
    /** @param latest Each draws some of the words. */
    draw(latest: (() => void)[]) {
      const isMidPlay = wasPlaying && playback.isPlaying;
      groups = latest;
      stale = latest.length;
      wasPlaying = playback.isPlaying;
      if (!isMidPlay) {
        close();
        for (const group of groups) group();
      } else if (!animation) {
        animation = requestAnimationFrame(drawNext);
        waitingSince = performance.now();
      }
    },
    close,
  };
}
