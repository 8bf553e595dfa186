// Challenges, replies and the daily puzzle, from one player's game to the other's link.

import assert from "node:assert/strict";
import { test } from "node:test";
import { toSend } from "../../www/dialogs/share/shared";
import first from "../../www/locales/en/first-screen";
import tabs from "../../www/locales/en/tabs";
import { isDamaged, matchOf, senderOf, setName, winnerOf } from "../../www/model/contest";
import { keysOnScreen } from "../../www/model/history";
import { readLink, writeLink } from "../../www/model/link";
import { packGame, unpackGame } from "../../www/model/packed-game";
import { playedBefore, rememberContests, reopen } from "../../www/model/played";
import { openPage } from "./page.js";

const t = { ...first, ...tabs };
const NEAR = { board: "413x25786", goal: "last" };
const SHORTEST = [4, 1, 2, 5, 6];

const read = (fragment) => readLink(`#${fragment}`, () => assert.fail(fragment));
const open = async (fragment) => openPage((await read(fragment)).link);

/** The link and the text that a player sends. */
function send(page, kind, name) {
  setName(name);
  const { keys, text } = toSend(t, kind, page.player.game, "");
  return { fragment: writeLink(keys), text };
}

function annsChallenge() {
  const ann = openPage();
  ann.tap(7, 7, ...SHORTEST);
  return send(ann, "challenge", "Ann");
}

const summary = (match) => match.map(({ name, moves, isReader }) => [name, moves, isReader]);

test("a challenge and its reply carry both games, and show neither in their text", async () => {
  const challenge = annsChallenge();
  assert.equal(challenge.text, "Ann did it in 7 moves. Can you do better?");
  const bob = await open(challenge.fragment);
  assert.deepEqual([bob.player.isChallenge, matchOf(bob.player.game)], [true, undefined]);
  bob.tap(...SHORTEST);
  const reply = send(bob, "reply", "Bob");
  assert.equal(reply.text, "Bob did it in 5 moves. You took 7 moves.");
  for (const { fragment } of [challenge, reply]) assert.doesNotMatch(fragment, /[udlr]{4}|moves/);

  setName("Ann");
  const match = matchOf((await open(reply.fragment)).player.game);
  assert.deepEqual(summary(match), [
    ["Ann", "duurdrd", true],
    ["Bob", "urdrd", false],
  ]);
  assert.equal(winnerOf(match).name, "Bob");
});

test("someone else who opens a reply can play it as a challenge", async () => {
  const bob = await open(annsChallenge().fragment);
  bob.tap(...SHORTEST);
  const cat = await open(send(bob, "reply", "Bob").fragment);
  setName("Cat");
  assert.equal(matchOf(cat.player.game)[0].isReader, false);
  cat.tap(...SHORTEST);
  assert.equal(winnerOf(matchOf(cat.player.game)), undefined);
  assert.match(send(cat, "reply", "Cat").fragment, /reply-to=\w+&reply-to-name=Bob&name=Cat&rival=\w+$/);
});

test("giving up is a result, and a game that is finished afterwards has had help and loses", async () => {
  const bob = await open(annsChallenge().fragment);
  bob.tap(4);
  bob.player.giveUp();
  assert.equal(send(bob, "reply", "").text, "I gave up on the puzzle that you did in 7 moves.");
  assert.doesNotMatch(send(bob, "challenge", "").fragment, /rival/);
  bob.tap(1, 2, 5, 6);
  assert.equal(send(bob, "reply", "").text, "I did it in 5 moves, with help. You took 7 moves.");
  assert.equal(winnerOf(matchOf(bob.player.game)).name, "Ann");
});

test("a score is not improved once the friend's moves can be seen, nor lost by watching the shortest way", async () => {
  const bob = await open(annsChallenge().fragment);
  bob.tap(7, 7, 7, 7, ...SHORTEST);
  bob.player.seek(0);
  bob.tap(...SHORTEST);
  bob.answers.solveFrom(undefined, undefined, false);
  assert.equal(send(bob, "challenge", "").text, "I did it in 9 moves. Can you do better?");
});

test("a hint, the meter and the coach each count as help", async () => {
  for (const help of [
    ({ answers }) => answers.hint(),
    ({ store }) => [true, false].map((meter) => store.set({ meter })),
    ({ store }) => [true, false].map((coach) => store.set({ coach })),
  ]) {
    const ann = openPage();
    help(ann);
    ann.tap(...SHORTEST);
    const { fragment, text } = send(ann, "challenge", "Ann");
    assert.equal(text, "Ann did it in 5 moves, with help. Can you do better?");
    assert.equal(senderOf((await open(fragment)).player.game).helped, true);
  }
});

test("the meter and the coach are withheld in a challenge, and so are no help there", () => {
  const { store, player, tap } = openPage({ challenge: true });
  store.set({ meter: true, coach: true });
  assert.equal(player.isCoached, false);
  tap(...SHORTEST);
  assert.equal(player.game.score.helped, false);
});

test("the address keeps a friend's game only for as long as the challenge lasts", async () => {
  const bob = await open(annsChallenge().fragment);
  bob.tap(4);
  assert.match(writeLink(keysOnScreen(bob.store.state)), /moves=u&at=1&challenge=1&name=Ann&rival=\w+$/);
  bob.tap(1, 2, 5, 6);
  assert.equal(writeLink(keysOnScreen(bob.store.state)), "board=413x25786&moves=urdrd&at=5");
});

test("a reply that is cut short anywhere in its games or names says that it is damaged", async () => {
  const bob = await open(annsChallenge().fragment);
  bob.tap(...SHORTEST);
  const { fragment } = send(bob, "reply", "Zoë");
  for (let end = fragment.indexOf("reply-to=") + 10; end < fragment.length; end++) {
    const { game } = (await open(fragment.slice(0, end))).player;
    assert.deepEqual([isDamaged(game), matchOf(game)], [true, undefined], fragment.slice(0, end));
  }
});

test("a new browser tab knows of an earlier result, and of an answer that was seen", async (context) => {
  const stored = new Map();
  globalThis.localStorage = { getItem: (key) => stored.get(key), setItem: (key, text) => stored.set(key, text) };
  context.after(() => delete globalThis.localStorage);
  const { fragment } = annsChallenge();
  async function newTab() {
    const page = await open(fragment);
    rememberContests(page.player);
    return page;
  }
  (await newTab()).tap(7, 7, 7, 7, ...SHORTEST);
  // Users store this, so it must open whole in every release.
  assert.deepEqual(JSON.parse(stored.get("eight-played")), {
    version: 1,
    puzzles: [{ puzzle: "413x25786 12345678x", game: packGame(NEAR, { moves: "duduurdrd" }), isSpoilt: true }],
  });

  const again = await newTab();
  again.tap(...SHORTEST);
  assert.equal(again.title(), "Solved in 5 moves, with help");
  const later = await newTab();
  reopen(later.player, playedBefore(later.player).score);
  assert.equal(send(later, "reply", "Bob").text, "Bob did it in 9 moves. You took 7 moves.");
});

test("a released game opens whole", () => {
  // Version 1; an odd number of moves; du ur dr d(u) as 4 3 7 4; and the checksum.
  assert.deepEqual(unpackGame(NEAR, "144374edd4"), { moves: "duurdrd", helped: false, gaveUp: false });
});

test("no cut or changed character gives a score, and nor do moves that miss the goal", () => {
  const packed = packGame(NEAR, { moves: "duurdrd", helped: true });
  for (let at = 0; at < packed.length; at++) {
    const changed = [..."0123456789abcdefz"].map((sign) => packed.slice(0, at) + sign + packed.slice(at + 1));
    for (const text of [packed.slice(0, at), packed.slice(0, at) + packed.slice(at + 1), ...changed])
      if (text !== packed) assert.equal(unpackGame(NEAR, text), undefined, text);
  }
  for (const puzzle of [
    { ...NEAR, board: "413x25768" },
    { ...NEAR, goal: "first" },
  ])
    assert.equal(unpackGame(puzzle, packed), undefined);
  for (const moves of ["", "urd", "lll", "urdrdu"])
    assert.equal(unpackGame(NEAR, packGame(NEAR, { moves, helped: false })), undefined, moves);
});

test("any name comes through a link whole, however a chat app treats the link", async () => {
  const names = ["Ann & Bo!", "100% C++", "#1?=", "<b>x</b>", "李小明。", "Zoë 🎉", "~0041", "%2541", "🎉".repeat(30)];
  for (const name of names) {
    const fragment = writeLink({ name });
    for (const mangled of [fragment, encodeURIComponent(fragment), decodeURIComponent(fragment), `${fragment}).`]) {
      const { link, problems } = await read(mangled);
      assert.deepEqual([link.name, problems], [name, []], mangled);
    }
  }
});

test("a name that is too long is refused, and one with hidden controls loses them", async () => {
  const { link, problems } = await read(`name=${"a".repeat(31)}`);
  assert.deepEqual([link.name, problems.map(([key]) => key)], ["", ["name"]]);
  assert.equal((await read("name=%E2%80%AEAnn%0A%0ALee")).link.name, "Ann Lee");
});

/** Users have played and shared these, so they must never change. A plain Python program worked them out. */
const DAYS = {
  "1970-01-01": "1x2348765",
  "2026-12-28": "2541x3786",
  "2026-12-30": "x34251786",
  "2026-12-31": "1x5384762",
  "2027-01-03": "57x623841",
  "2028-02-29": "2534687x1",
  "2040-07-01": "x67352814",
};

test("each date has its own puzzle, as a challenge, whatever else the link says", async () => {
  for (const [date, board] of Object.entries(DAYS)) {
    for (const extra of ["", "&board=1234567x8&goal=first"]) {
      const { player } = await open(`daily=${date}${extra}`);
      assert.deepEqual([player.puzzle, player.isChallenge], [{ board, goal: "last" }, true]);
    }
  }
});

test("a date that does not exist is refused", async () => {
  for (const date of ["2026-02-30", "2026-13-01", "1969-12-31", "2026-1-1", "today", "20261230"])
    assert.deepEqual(
      (await read(`daily=${date}`)).problems.map(([key]) => key),
      ["daily"],
      date,
    );
});
