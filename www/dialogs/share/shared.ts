// What can be shared of the page, as link keys and as snippets of HTML.

import type { Words } from "../../locales";
import { challengeKeys, ownName, replyKeys, senderOf } from "../../model/contest";
import type { Game } from "../../model/game";
import { keysOnScreen } from "../../model/history";
import type { Link } from "../../model/link";
import type { Linked } from "../../model/store";

export type ShareKind = "position" | "challenge" | "replay";

/** The keys of each kind of link. Every snippet is made from the chosen keys alone, so none can show more than the link does. */
export function keysToShare(state: Linked): Record<ShareKind, Partial<Link>> {
  const { lang, game } = state;
  const { board, goal } = game.puzzle;
  return {
    position: { ...keysOnScreen(state), present: false },
    challenge: { ...challengeKeys(game), lang },
    replay: { board, goal, lang, moves: game.own },
  };
}

/** The keys of a challenge or a reply, and the line of text that goes with it. The text holds no moves. */
export function toSend(t: Words, kind: "challenge" | "reply", game: Game, lang: Link["lang"]) {
  const { score } = game;
  const sender = senderOf(game);
  if (kind === "reply" && score && sender)
    return { keys: { ...replyKeys(game), lang }, text: t.friends.reply(ownName(), score, sender) };
  const text = score && !score.gaveUp ? t.friends.dare(ownName(), score) : t.friends.untried;
  return { keys: { ...challengeKeys(game), lang }, text: game.contest?.daily ? t.friends.ofDaily(text) : text };
}

const quoted = (text: string) => `"${text.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)}"`;

/** @param script The address of the element's script. */
export function elementSnippet(script: string, { board, goal, moves, challenge }: Partial<Link>) {
  const given = Object.entries({ board, goal, moves: challenge ? "" : moves });
  const attributes = given.flatMap(([name, value]) => (value ? `${name}=${quoted(value)}` : []));
  if (challenge) attributes.push("challenge");
  return `<script type="module" src=${quoted(script)}></script>\n<eight-puzzle ${attributes.join(" ")}></eight-puzzle>`;
}

export function frameSnippet(link: string, height: number) {
  return `<iframe src=${quoted(link)} title="Eight" width="100%" height="${height}" allow="fullscreen; clipboard-write"></iframe>`;
}
