import { Legacy } from "../../legacy/adapter";
import { PlayerBoard } from "../../parts/board/board";
import { PuzzleFields } from "../../parts/setup/fields";
import { useSession } from "../../ui/context";
import { createView } from "./old-view";
import { createView as createOwnBoard } from "./own-board";

export function LearnTab() {
  if (useSession().store.state.view !== "why") return <Legacy create={createView} />;
  return (
    <div class="old-columns">
      <div class="stack">
        <PlayerBoard />
        <PuzzleFields />
      </div>
      <Legacy create={createOwnBoard} />
    </div>
  );
}
