// The card of a day's puzzle or a friend's challenge.

import "./contest-card.css";
import { nameOf } from "../../dialogs/match/scores";
import type { Words } from "../../locales";
import { tellDate } from "../../locales/dates";
import { type Entrant, isDamaged, matchOf, senderOf } from "../../model/contest";
import { today } from "../../model/days";
import type { Game } from "../../model/game";
import { playedBefore, reopen } from "../../model/played";
import { records, streakOn } from "../../model/records";
import { GiveUpButton } from "../../parts/board/buttons";
import { Button, ErrorNote, useApp } from "../../ui";
import { ContestResult } from "./contest-result";
import { GoalFigure } from "./game-card";

export function ContestCard() {
  const { player } = useApp();
  const match = matchOf(player.game);
  if (match) return <ContestResult match={match} />;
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
  // What there is to see after a friend's challenge is their game, so the solver's answer is not played over it.
  const giveUp = sender ? <Button onClick={() => player.giveUp()}>{t.giveUp}</Button> : <GiveUpButton />;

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
      {finished ? (
        <Button class="primary" onClick={() => reopen(player, finished)}>
          {t.friends.showResult}
        </Button>
      ) : (
        giveUp
      )}
    </div>
  );
}
