// The card of a day's puzzle or a friend's challenge: what is asked, and at the end who has won.

import "./contest-card.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { MatchDialog } from "../../dialogs/match";
import { nameOf, Scores } from "../../dialogs/match/scores";
import { NameField, SendDialog } from "../../dialogs/share/send";
import { toSend } from "../../dialogs/share/shared";
import type { Words } from "../../locales";
import { tellDate } from "../../locales/dates";
import { type Entrant, isDamaged, isReadingReply, type Match, matchOf, senderOf, winnerOf } from "../../model/contest";
import { today } from "../../model/days";
import type { Game } from "../../model/game";
import { playedBefore, reopen } from "../../model/played";
import { records, streakOn } from "../../model/records";
import { GiveUpButton } from "../../parts/board/buttons";
import { Button, copyText, ErrorNote, isOnDisk, linkTo, useApp } from "../../ui";
import { GoalFigure } from "./game-card";

export function ContestCard() {
  const { player } = useApp();
  const match = matchOf(player.game);
  if (match) return <Result match={match} />;
  return player.isChallenge ? <Task /> : null;
}

/** What a challenge asks, and two sentences to go under that. */
function tellTask(t: Words, game: Game, sender?: Entrant, shortest?: number) {
  const { friends } = t;
  const daily = game.contest?.daily;
  if (sender) {
    const length = shortest !== undefined && friends.shortestIs(shortest, shortest === sender.moves.length);
    const target = sender.helped ? friends.helpLoses : length;
    return { title: friends.dare(nameOf(t, sender), sender), target, text: friends.hiddenUntilEnd };
  }
  if (!daily) return { title: t.challenge(shortest), text: t.challengeProgress(0) };
  const streak = streakOn(today(), records.value.days);
  return {
    title: daily === today() ? t.todaysPuzzle : friends.daily,
    target: shortest !== undefined && friends.dailyTarget(shortest),
    text: streak > 0 ? friends.streak(streak) : friends.dailyAbout,
  };
}

/** The challenge, while it is being played. */
function Task() {
  const { t, player, answers } = useApp();
  const { game } = player;
  const daily = game.contest?.daily;
  const sender = isDamaged(game) ? undefined : senderOf(game);
  const { title, target, text } = tellTask(t, game, sender, answers.lengths(game.puzzle.board).shortest);
  const { score: earlier, isSpoilt } = playedBefore(player);
  const finished = earlier?.gaveUp ? undefined : earlier;
  const past = [finished && t.friends.solvedBefore(finished), isSpoilt && t.friends.spoilt].filter(Boolean).join(" ");

  return (
    <div class="card stack tight game-card contest-card">
      <div class="heading row top">
        <div class="stack tight grow" role="status">
          {daily && <p class="muted small">{tellDate(t.tag, daily)}</p>}
          <h2>{title}</h2>
          <p class="muted">
            {target} {game.path.at > 0 ? t.challengeProgress(game.path.at) : past || text}
          </p>
        </div>
        <GoalFigure />
      </div>
      <ErrorNote message={isDamaged(game) && t.friends.damaged} />
      <div class="buttons">
        {finished && (
          <Button class="primary" onClick={() => reopen(player, finished)}>
            {t.friends.useEarlier}
          </Button>
        )}
        {/* What there is to see then is the friend's game, so the solver's answer is not played over it. */}
        {sender ? <Button onClick={() => player.giveUp()}>{t.giveUp}</Button> : <GiveUpButton />}
      </div>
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
