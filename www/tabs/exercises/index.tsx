import "./exercises.css";
import { Legacy } from "../../legacy/adapter";
import { PlayerBoard } from "../../parts/board/board";
import { PuzzleFields } from "../../parts/setup/fields";
import { createView } from "./old-view";

export const ExercisesTab = () => (
  <div class="old-columns">
    <div class="stack">
      <PlayerBoard />
      <PuzzleFields />
    </div>
    <Legacy create={createView} />
  </div>
);
