import { limits, play, preset } from "#rules";

/**
 * The goal for work that needs every board's distance: the player's own, or else the usual 3x3 one.
 * @param {import("./player").Player} player
 */
export const tabledGoal = ({ survey: { goal } }) =>
  goal.cells.length <= limits().tableCells ? goal : play(preset("last", "3x3"), "");
