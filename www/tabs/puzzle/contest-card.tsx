// The card of a day's puzzle or a friend's challenge: what is asked, and at the end who has won.

import "./contest-card.css";
import { useState } from "preact/hooks";
import { MatchDialog } from "../../dialogs/match";
import { nameOf, Scores } from "../../dialogs/match/scores";
import { NameField, SendDialog } from "../../dialogs/share/send";
import { toSend } from "../../dialogs/share/shared";
import type { Words } from "../../locales";
import { tellDate } from "../../locales/dates";
import { isReadingReply, type Match, matchOf, senderOf, winnerOf } from "../../model/contest";
import { today } from "../../model/days";
import { records } from "../../model/records";
import { GiveUpButton } from "../../parts/board/buttons";
import { Button, copyText, ErrorNote, isOnDisk, linkTo, useApp } from "../../ui";
import { GoalFigure } from "./game-card";

export function ContestCard() {
  const { player } = useApp();
  const match = matchOf(player.game);
  if (match) return <Result match={match} />;
  return player.isChallenge ? <Task /> : null;
}

/** The challenge, while it is being played. */
function Task() {
  const { t, player, answers } = useApp();
  const { friends } = t;
  const { game } = player;
  const { daily, rival } = game.contest ?? {};
  const unpacked = senderOf(game);
  // A game that was given up is no challenge. It can only be part of a reply.
  const sender = unpacked?.gaveUp ? undefined : unpacked;
  const { shortest } = answers.lengths(game.puzzle.board);

  let title = t.challenge(shortest);
  let target: string | false = false;
  let text = t.challengeProgress(0);
  if (sender) {
    title = friends.dare(nameOf(t, sender), sender);
    target = shortest !== undefined && friends.shortestIs(shortest, !sender.helped && shortest === sender.moves.length);
    text = friends.hiddenUntilEnd;
  } else if (daily) {
    title = daily === today() ? t.todaysPuzzle : friends.daily;
    target = shortest !== undefined && friends.dailyTarget(shortest);
    text = records.value.days.includes(daily) ? friends.dailyDone : friends.dailyAbout;
  }

  return (
    <div class="card stack tight game-card contest-card">
      <div class="heading row top">
        <div class="stack tight grow" role="status">
          {daily && <p class="muted small">{tellDate(t.tag, daily)}</p>}
          <h2>{title}</h2>
          <p class="muted">
            {target} {game.path.at > 0 ? t.challengeProgress(game.path.at) : text}
          </p>
        </div>
        <GoalFigure />
      </div>
      <ErrorNote message={Boolean(rival) && !sender && friends.damaged} />
      {/* What there is to see then is the friend's game, so the solver's answer is not played over it. */}
      {sender ? <Button onClick={() => player.giveUp()}>{t.giveUp}</Button> : <GiveUpButton />}
    </div>
  );
}

function tellWinner(t: Words, match: Match) {
  const winner = winnerOf(match);
  if (!winner) return t.friends.draw;
  return winner.isReader ? t.friends.youWin : t.friends.wins(nameOf(t, winner));
}

/** Two scores. Someone who opens a reply sees them at once, but no moves until they ask for them. */
function Result({ match }: { match: Match }) {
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

  return (
    <div class="card stack tight game-card contest-card">
      <div class="stack tight" role="status">
        {isReply && <p class="muted small">{t.friends.answered(nameOf(t, match[1]))}</p>}
        <h2>{tellWinner(t, match)}</h2>
        <Scores match={match} />
        {isWonUnaided && <p class="muted small">{t.friends.helpLoses}</p>}
      </div>
      {!isReply && <NameField />}
      <div class="offers buttons">
        {!isReply && <SendBack />}
        <Button class={isReply ? "primary" : undefined} onClick={watch}>
          {t.friends.watchBoth}
        </Button>
      </div>
      {game.challenge && (
        <div class="row">
          <p class="muted grow">{game.path.at > 0 ? t.challengeProgress(game.path.at) : t.friends.playInstead}</p>
          <GoalFigure />
        </div>
      )}
      {isWatching && <MatchDialog match={match} onClose={() => setWatching(false)} />}
    </div>
  );
}

/** One tap opens the system's sheet, or else copies the link. If neither can be done, a dialog shows the link. */
function SendBack() {
  const { t, store, player } = useApp();
  const [copiedLink, setCopiedLink] = useState("");
  const [isByHand, setByHand] = useState(false);
  const { keys, text } = toSend(t, "reply", player.game, store.state.lang);
  const url = linkTo(keys);

  async function send() {
    if (isOnDisk()) setByHand(true);
    else if (navigator.share)
      // The first of these means that the reader closed the sheet, and the second that it is open already.
      navigator
        .share({ text, url })
        .catch(({ name }) => setByHand(!["AbortError", "InvalidStateError"].includes(name)));
    else if (await copyText(url)) setCopiedLink(url);
    else setByHand(true);
  }

  return (
    <>
      <Button class="primary" once onClick={send}>
        {t.friends.sendBack}
      </Button>
      <p class="sent small" role="status">
        {copiedLink === url && t.friends.replyCopied}
      </p>
      {isByHand && <SendDialog kind="reply" onClose={() => setByHand(false)} />}
    </>
  );
}
