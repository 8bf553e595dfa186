// The last step: the draft becomes the page's puzzle, unless it cannot be solved.

import { useState } from "preact/hooks";
import { survey } from "#rules";
import { type Draft, goalOf, puzzleOf, tilesOf } from "../../model/draft";
import { pictures, puzzleName, savePictures } from "../../model/pictures";
import { Button, useApp } from "../../ui";
import { assemble } from "./images";
import { keptDraft } from "./kept-draft";

/** Stores the pieces for a picture puzzle's tiles to show. @returns Whether they will outlast a reload. */
async function keepPieces(draft: Draft) {
  const name = puzzleName(puzzleOf(draft));
  if (!draft.straight) {
    const earlier = pictures.value.pieces === draft.picture ? (pictures.value.puzzles ?? []) : [];
    return savePictures({ pieces: draft.picture, puzzles: [...earlier, name] });
  }
  const tiles = tilesOf(draft.board);
  const sources = { ...draft.board, cells: goalOf(draft).map((tile) => tiles.indexOf(tile)) };
  return savePictures({ pieces: await assemble(draft.straight, sources), puzzles: [name] });
}

export function Accept({ draft }: { draft: Draft }) {
  const { t, store, player, answers } = useApp();
  const puzzle = puzzleOf(draft);
  const name = puzzleName(puzzle);
  // The verdict waits for the button, and goes as soon as the draft changes.
  const [refused, setRefused] = useState<Draft>();

  async function load() {
    if (draft.kind === "numbers") {
      // The same position may have been entered before as a picture.
      const { puzzles } = pictures.value;
      if (puzzles?.includes(name)) savePictures({ puzzles: puzzles.filter((other) => other !== name) });
    } else if (!(await keepPieces(draft))) store.set({ toast: () => t.entry.notStored });
    player.load(puzzle.board, puzzle, { view: "solve", entering: null });
    keptDraft.value = null;
  }

  async function accept() {
    if (survey(puzzle.board, puzzle.goal).repair) return setRefused(draft);
    await load();
    answers.solve();
  }

  function check() {
    setRefused(undefined);
    document.querySelector<HTMLElement>(".entry-boards > :last-child [tabindex='0']")?.focus();
  }

  async function explain() {
    await load();
    store.set({ view: "learn", chapter: "own", slide: 1 }, true);
  }

  if (refused !== draft) {
    return (
      <Button class="primary" once onClick={accept}>
        {t.entry.accept}
      </Button>
    );
  }
  return (
    <div class="card warning stack tight">
      <div role="alert">
        <h3>{t.entry.unsolvable}</h3>
        <p class="small">{t.entry.whatToCheck[draft.kind]}</p>
      </div>
      <div class="buttons small">
        <Button class="primary" ref={focusOnce} once onClick={check}>
          {t.checkTiles}
        </Button>
        <Button class="quiet" once onClick={explain}>
          {t.seeWhy}
        </Button>
      </div>
    </div>
  );
}

const focusOnce = (button: HTMLElement | null) => button?.focus();
