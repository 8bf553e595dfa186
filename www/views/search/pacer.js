// Spreads the redrawing of a step's words over several frames, so that playback stays smooth.

/** While steps race by, one group of words is renewed this often. The picture needs the time more. */
const GLIMPSE_MILLIS = 60;

/** @param {import("./playback.js").Playback} playback */
export function createPacer(playback) {
  let [animation, drawnAt, turn] = [0, 0, 0];

  /** @param {(() => void)[]} groups One to a frame, starting after the picture's. */
  function drawInTurn([first, ...rest]) {
    animation = requestAnimationFrame(() => {
      first();
      if (rest.length > 0) drawInTurn(rest);
    });
  }

  return {
    /** @param {(() => void)[]} groups Each draws some of the words. */
    draw(groups) {
      cancelAnimationFrame(animation);
      if (!playback.isPlaying || drawnAt === 0) for (const group of groups) group();
      else if (!playback.isRacing) drawInTurn([...groups.slice(turn), ...groups.slice(0, turn)]);
      else if (performance.now() - drawnAt > GLIMPSE_MILLIS) groups[turn]();
      else return;
      // Each goes first in its turn, or on a slow machine the last might never be reached.
      turn = (turn + 1) % groups.length;
      drawnAt = playback.isPlaying ? performance.now() : 0;
    },
    close: () => cancelAnimationFrame(animation),
  };
}
