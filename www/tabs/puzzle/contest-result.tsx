// The end of a friend's challenge: who has won, and the way to reply.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { MatchDialog } from "../../dialogs/match";
import { nameOf, Scores } from "../../dialogs/match/scores";
import { NameField, openSheet, SendDialog } from "../../dialogs/share/send";
import { toSend } from "../../dialogs/share/shared";
import type { Words } from "../../locales";
import { isReadingReply, type Match, winnerOf } from "../../model/contest";
import { Button, copyText, isOnDisk, linkTo, useApp } from "../../ui";
import { GoalFigure } from "./game-card";

function tellWinner(t: Words, match: Match) {
  const winner = winnerOf(match);
  if (!winner) return t.friends.draw;
  return winner.isReader ? t.friends.youWin : t.friends.wins(nameOf(t, winner));
}

/** Two scores. Someone who opens a reply sees them at once, but no moves until they ask for them. */
export function ContestResult({ match }: { match: Match }) {
  const { t, player } = useApp();
  const [isWatching, setWatching] = useState(false);
  const { game } = player;
  const isReply = isReadingReply(game);
  const winner = winnerOf(match);
  const isWonUnaided = winner && match.some((one) => !one.gaveUp && one.moves.length < winner.moves.length);

  function watch() {
    if (game.challenge) player.giveUp();
    setWatching(true);
  }
  const watchButton = (
    <Button class={isReply ? "primary" : undefined} onClick={watch}>
      {t.friends.watchBoth}
    </Button>
  );

  return (
    <div class="card stack tight game-card contest-card">
      <div class="stack tight" role="status">
        {isReply && <p class="muted small">{t.friends.answered(nameOf(t, match[1]))}</p>}
        <h2>{tellWinner(t, match)}</h2>
        <Scores match={match} />
        {isWonUnaided && <p class="muted small">{t.friends.helpLoses}</p>}
      </div>
      {isReply ? <div class="offers buttons">{watchButton}</div> : <SendBack>{watchButton}</SendBack>}
      {game.challenge && (
        <div class="row">
          <p class="muted grow">
            {game.path.at > 0 ? t.challengeProgress(game.path.at) : t.friends.playInstead(match[0].isReader)}
          </p>
          <GoalFigure />
        </div>
      )}
      {isWatching && <MatchDialog match={match} onClose={() => setWatching(false)} />}
    </div>
  );
}

/** One tap opens the system's sheet, or else copies the link. If neither can be done, a dialog shows the link. */
function SendBack({ children }: { children: ComponentChildren }) {
  const { t, store, player } = useApp();
  const [copiedLink, setCopiedLink] = useState("");
  const [isByHand, setByHand] = useState(false);
  const { keys, text } = toSend(t, "reply", player.game, store.state.lang);
  const url = linkTo(keys);

  async function send() {
    if (isOnDisk()) setByHand(true);
    else if ("share" in navigator) setByHand(!(await openSheet({ text, url })));
    else if (await copyText(url)) setCopiedLink(url);
    else setByHand(true);
  }

  return (
    <>
      <NameField onEnter={send} />
      <div class="offers buttons">
        <Button class="primary" once onClick={send}>
          {t.friends.sendBack}
        </Button>
        {children}
      </div>
      <p class="small" role="status">
        {copiedLink === url && t.friends.replyCopied}
      </p>
      {isByHand && <SendDialog kind="reply" onClose={() => setByHand(false)} />}
    </>
  );
}
