import { limits, play, preset } from "#rules";
import type { Player } from "./player";

/** The goal for work that needs every board's distance: the player's own, or else the usual 3x3 one. */
export const tabledGoal = ({ survey: { goal } }: Player) =>
  goal.cells.length <= limits().tableCells ? goal : play(preset("last", "3x3"), "");
