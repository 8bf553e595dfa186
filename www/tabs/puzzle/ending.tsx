// What a finished game offers next, and what it has added to the records.

import { useState } from "preact/hooks";
import { SendDialog } from "../../dialogs/share/send";
import type { Words } from "../../locales";
import { tellTime } from "../../locales/dates";
import { today } from "../../model/days";
import type { Player } from "../../model/player";
import { records, streakOn } from "../../model/records";
import { lastWin } from "../../model/wins";
import { focusBoard } from "../../parts/board/board";
import { sizeName } from "../../parts/setup/fields";
import { Button, useApp } from "../../ui";

function tellWin(t: Words, { game, position, line, finish }: Player) {
  const { friends } = t;
  const win = lastWin.value;
  if (win?.puzzle !== game.puzzle || win.moves !== line.moves.slice(0, finish)) return "";
  const { millis, obstacle, isBestLength = false, isBestTime = false } = win;
  const streak = game.contest?.daily && !obstacle ? streakOn(today(), records.value.days) : 0;
  const sentences = [
    millis !== undefined && friends.took(tellTime(millis)),
    obstacle && friends.noRecord[obstacle],
    (isBestLength || isBestTime) && friends.newBest(sizeName(position.size), isBestLength, isBestTime),
    streak > 0 && friends.streak(streak),
    game.contest?.daily === today() && friends.comeBack,
  ];
  return sentences.filter(Boolean).join(" ");
}

export function Ending() {
  const { t, player, intake } = useApp();
  const [isSending, setSending] = useState(false);

  async function shuffle() {
    await intake.shuffle("page");
    focusBoard();
    scrollTo({ top: 0 });
  }

  return (
    <>
      <div class="offers buttons not-presented">
        {/* After a friend's challenge, sending the result back comes first. */}
        <Button class={player.game.contest?.rival ? undefined : "primary"} onClick={() => setSending(true)}>
          {t.friends.challenge}
        </Button>
        <Button onClick={shuffle}>{t.friends.another}</Button>
      </div>
      <p class="muted small" role="status">
        {tellWin(t, player)}
      </p>
      {isSending && <SendDialog kind="challenge" onClose={() => setSending(false)} />}
    </>
  );
}
