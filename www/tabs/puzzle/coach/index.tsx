// "Teach me to solve it": the coach's card, and its marks on the board.

import "./coach.css";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Advice } from "#solver";
import { explain } from "../../../locales";
import { Coaching } from "../../../model/coaching";
import { pictureFor, pictures } from "../../../model/pictures";
import type { Guidance } from "../../../parts/board/board";
import { UndoButton } from "../../../parts/board/buttons";
import { ask } from "../../../solver/client";
import { Button, ErrorNote, IconButton, useApp } from "../../../ui";
import { labelOf, type Naming, tellAim, tellHint, tellTarget, tilesOf } from "./sentences";
import { Trick } from "./trick";

/** What each tile is to the coach, as the words of its `data-role`. */
function rolesOf({ aim, finished }: Advice, naming: Naming) {
  const roles: string[] = [];
  for (const tile of finished) roles[tile] = "finished";
  if (aim.stage === "circle") return roles;
  for (const tile of tilesOf(aim)) {
    const role = tile === aim.tile ? "aim" : "partner";
    roles[tile] = naming.isLettered ? `${role} ${labelOf(aim, tile, naming)}` : role;
  }
  return roles;
}

/** @param props.onGuide It is given the marks to put on the board, whenever they change. */
export function Coach({ onGuide }: { onGuide(guidance?: Guidance): void }) {
  const { t, store, player } = useApp();
  const coaching = useMemo(() => new Coaching(player, ask), []);
  useLayoutEffect(() => coaching.start(), []);

  const { reply, isHinting, isShowing } = coaching;
  const advice = reply?.advice;
  const { puzzle, isSolved } = player;
  const isLettered = Boolean(pictureFor(puzzle) && pictures.value.hidesNumbers);
  const naming = { missing: puzzle.missing, isLettered };
  const hint = isHinting ? coaching.currentAdvice?.aim.next : undefined;
  useLayoutEffect(() => {
    const target = advice?.aim.stage === "circle" ? undefined : advice?.aim.target;
    onGuide({ roles: advice && rolesOf(advice, naming), target, hint });
    return () => onGuide(undefined);
  }, [advice, hint, isLettered]);

  // The button that opened the coach has gone. From here Tab leads to Hint, and the arrows slide the tiles.
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => card.current?.focus({ preventScroll: true }), []);

  const aim = reply && advice && tellAim(t, advice, reply.board, naming);
  // Moves that are being shown go by too quickly for a sentence each.
  const next = reply && advice && isHinting && !isShowing && tellHint(t, advice, reply.board, naming);
  const isDone = reply !== undefined && !advice && !reply.fault;
  const obstacle = !advice && (isSolved ? t.alreadySolved : t.coach.starting);
  return (
    <section ref={card} class="card coach stack tight" tabIndex={-1} aria-label={t.coach.name}>
      <div class="heading row top">
        <div class="grow" role="status">
          <p class="muted small">{aim?.heading ?? t.coach.name}</p>
          <h2 class={reply ? undefined : "belated"}>{aim?.title ?? (isDone ? t.coach.solved : t.coach.starting)}</h2>
          {reply && advice?.line && <p class="unseen">{tellTarget(t, advice.aim, reply.board)}</p>}
        </div>
        <IconButton icon="close" name={t.coach.stop} onClick={() => store.set({ coach: false }, true)} />
      </div>
      {!isDone && (
        <div class="row">
          <Button class="grow" blocked={obstacle} onClick={() => coaching.hint()}>
            {t.hint}
          </Button>
          <Button class="grow" once blocked={obstacle} onClick={() => (isShowing ? coaching.pause() : coaching.show())}>
            {isShowing ? t.pause : t.coach.showMe}
          </Button>
          <UndoButton />
        </div>
      )}
      <div class="stack tight" role="status" aria-live={isShowing ? "off" : "polite"}>
        {aim?.warning && <p class="note setback">{aim.warning}</p>}
        {next && (
          <p class="note">
            <b>{t.coach.sentence(next.move)}</b> {next.reason}
          </p>
        )}
        {coaching.wasShown && !next && !isDone && <p class="muted small">{t.coach.shown}</p>}
        {(aim || isDone) && <p>{aim?.reason ?? t.coach.summary}</p>}
      </div>
      {advice?.aim.pair && !advice.aim.pair.isMirrored && (
        <Trick aim={advice.aim} pair={advice.aim.pair} naming={naming} />
      )}
      {reply?.fault ? (
        <>
          <ErrorNote message={explain(t, reply.fault)} />
          <Button onClick={() => coaching.retry()}>{t.tryAgain}</Button>
        </>
      ) : (
        <p class="muted small">{t.coach.notShortest}</p>
      )}
    </section>
  );
}
