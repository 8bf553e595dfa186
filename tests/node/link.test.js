import assert from "node:assert/strict";
import { test } from "node:test";
import { explain } from "../../www/locales";
import en from "../../www/locales/en/first-screen";
import { hasLinkKey, readLink, writeLink } from "../../www/model/link";
import { ask } from "./page.js";

/** Users store links, so these must keep their meaning in every release. */
const RELEASED = [
  "board=23415x768",
  "board=2831647x5&goal=snail&moves=uuldr&at=2",
  "board=8672543x1&view=search&algorithm=astar&heuristic=linear-conflict&order=rldu&step=40&scale=far",
  "board=23415x768&view=search&algorithm=astar&goal-test=generated&duplicates=path&ties=newest&count-undo=1&depth-limit=0&weight=1.5&width=3",
  "board=4,1,2/5,x,3&goal=1,2,3/x,4,5&entered=1&missing=4&moves=lu&at=1",
  "board=23415x768&view=search&step=300&scale=map",
  "board=23415x768&view=compare&duplicates=visited",
  "board=4,1,2/5,x,3&goal=1,2,3/x,4,5&challenge=1&present=1&lang=zh",
  "board=12345687x&view=learn&chapter=own&slide=3",
  "board=23415x768&view=learn&chapter=bfs&slide=3&example=123x46758",
  "board=23415x768&view=learn&track=contest&chapter=rank&slide=2",
  "board=23415x768&view=exercises&exercise=worksheet&sheet=1234567x8-8672543x1",
  "board=23415x768&view=exercises&algorithm=astar&exercise=worksheet&sheet-goal=1,2/3,x&sheet=1,2/x,3&question=tree&expansions=3",
  "board=23415x768&view=exercises&exercise=worksheet&sheet=23415x768-12345687x--8672543x1-21345678x&question=solvable",
  "board=23415x768&view=exercises&exercise=worksheet&sheet=23415x768--8672543x1&question=estimates",
  "board=23415x768&view=exercises&exercise=worksheet&sheet=23415x768-8672543x1&question=conflicts",
  "board=23415x768&view=exercises&exercise=program&task=astar&written-in=javascript",
  "board=23415x768&view=search&figure=1",
  "daily=2026-12-30&board=x34251786&challenge=1",
  "board=413x25786&challenge=1&name=Ann&rival=144374edd4",
  "board=413x25786&challenge=1&reply-to=144374edd4&reply-to-name=%E6%9D%8E&name=Bo%20~0026%20Co&rival=144374edd4",
  "board=23415x768&moves=ul&at=2&coach=1",
];

/** The link as it would be written again, and then the keys that were refused. */
async function reread(address) {
  const { link, problems } = await readLink(address, (text) => ask("readFreely", text));
  return [writeLink(link), problems.map(([key]) => key)];
}

const refused = async (address) => (await reread(address))[1];

test("released links read back unchanged, without the full reader", async () => {
  for (const fragment of RELEASED) {
    const { link, problems } = await readLink(`#${fragment}`, () => assert.fail(fragment));
    assert.deepEqual([writeLink(link), problems], [fragment, []]);
  }
});

test("links survive chat apps", async () => {
  for (const mangled of [
    "?board=2831647x5&goal=snail",
    "?board=12345678x&utm_source=chat#board=2831647x5&goal=snail",
    "#board=2831647x5&goal=snail).",
    "#board=2831647x5&goal=snail。",
    "#board=2831647x5&amp;goal=snail",
    "#board%3D2831647x5%26goal%3Dsnail",
    "#board%253D2831647x5%2526goal%253Dsnail",
    "#board%25253D2831647x5%252526goal%25253Dsnail",
    "#board=2831647x5&goal=snail?fbclid=abc&from=groupmessage",
    "?sale=50%&board#board=2831647x5&goal=snail",
    "#Board=2+8+3+1+6+4+7+X+5&GOAL=Snail&view=SOLVE",
  ])
    assert.deepEqual(await reread(mangled), ["board=2831647x5&goal=snail", []], mangled);
  assert.deepEqual(await reread("#board=4%2C1%2C2%2F5%2Cx%2C3,"), ["board=4,1,2/5,x,3", []]);
  assert.deepEqual(await reread("#board=12345678_"), ["board=12345678x", []]);
});

test("a host's own name in the query is left to the host", async () => {
  const query = `?name=${"week-1-".repeat(9)}eight.html`;
  assert.deepEqual(await reread(`${query}#challenge=1`), ["board=23415x768&challenge=1", []]);
  assert.deepEqual(await reread(`${query}#rival=1&name=Ann`), ["board=23415x768&name=Ann&rival=1", []]);
  assert.deepEqual(await reread("?rival=1&name=Ann"), ["board=23415x768&name=Ann&rival=1", []]);
  assert.deepEqual([hasLinkKey(query, query), hasLinkKey("name=Ann", "?rival=1&name=Ann")], [false, true]);
});

test("a link may hold a plain list or a list of rows", async () => {
  for (const board of [
    "2,8,3,1,6,4,7,0,5",
    "2-8-3-1-6-4-7-0-5",
    "283/164/7x5",
    "[2,8,3,1,6,4,7,0,5]",
    "[[2,8,3],[1,6,4],[7,0,5]]",
    "%5B%5B2%2C+8%2C+3%5D%2C+%5B1%2C+6%2C+4%5D%2C+%5B7%2C+0%2C+5%5D%5D",
    "2+8+3%0A1+6+4%0A7+0+5",
  ]) {
    for (const link of [`#board=${board}&goal=snail`, `#goal=snail&board=${board}`])
      assert.deepEqual(await reread(link), ["board=2831647x5&goal=snail", []], link);
  }
});

test("view=why opens the chapter on the player's own puzzle", async () => {
  for (const link of ["#board=12345687x&goal=snail&view=why", "#board=12345687x&goal=snail&view=Why."])
    assert.deepEqual(await reread(link), ["board=12345687x&goal=snail&view=learn&chapter=own", []]);
});

test("a bad value is named, and the rest is kept", async () => {
  assert.deepEqual(await reread("#board=1&view=compare"), ["board=23415x768&view=compare", ["board"]]);
  assert.deepEqual(await refused("#moves=r&at=1&goal=1,2/3,x"), ["goal", "moves"]);
  assert.deepEqual(await refused("#moves=u&at=2"), ["at"]);
  for (const address of [
    "view=<b>&algorithm=x&step=-1&sheet=1234567x8-1,2/3,x&lang=fr",
    "goal-test=late&duplicates=all&ties=1&count-undo=2&depth-limit=-1&weight=0.9&width=0",
    "question=why&expansions=0&figure=2",
    "chapter=10&slide=-1&example=123",
    `sheet=${Array(61).fill("1234567x8").join("-")}`,
  ])
    assert.deepEqual(await refused(`#${address}`), [...new URLSearchParams(address).keys()]);
  assert.deepEqual(await refused(`#moves=${"ud".repeat(100_001)}`), ["link"]);
});

test("any large step is the end", async () => {
  for (const step of ["4294967296", "9".repeat(400)])
    assert.deepEqual(await reread(`#step=${step}`), ["board=23415x768&step=4294967295", []]);
});

test("moves that are too many for a link are left out, and the puzzle stays", () => {
  assert.equal(writeLink({ board: "2831647x5", moves: "ud".repeat(100_000), at: 7 }), "board=2831647x5");
});

test("whatever is done to a link, what is read of it can be written and read again", async () => {
  let seed = 1043;
  const below = (count) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  const scraps = [..."#?&=%+-,/x09 .\u0000题", "%25", "%ff", "&amp;", "board=", "__proto__=", ""];
  for (let round = 0; round < 2000; round++) {
    let address = RELEASED[below(RELEASED.length)];
    for (let damage = below(4); damage >= 0; damage--) {
      const at = below(address.length);
      address = address.slice(0, at) + scraps[below(scraps.length)] + address.slice(at + below(3));
    }
    const [written] = await reread(`#${address}`);
    assert.deepEqual(await reread(`#${written}`), [written, []], address);
  }
});

test("the links to Test your heuristic and Check a search open their places in the lab", async () => {
  const LAB = "board=23415x768&view=exercises&algorithm=bfs&exercise=program";
  assert.deepEqual(await reread("#view=exercises&algorithm=bfs&exercise=heuristic"), [
    `${LAB}&task=heuristic&written-in=javascript`,
    [],
  ]);
  assert.deepEqual(await reread("#view=exercises&algorithm=bfs&exercise=Trace)."), [`${LAB}&written-in=other`, []]);
});

test("a sheet that was typed by hand gives its own size, and names a bad board", async () => {
  const loyd = "1,2,3,4/5,6,7,8/9,10,11,12/13,15,14,x";
  assert.deepEqual(await reread(`sheet=${loyd}&goal=first`), [`board=${loyd}&goal=first&sheet=${loyd}`, []]);
  const { problems } = await readLink("#sheet=7245x6831-11345678x", (text) => ask("readFreely", text));
  assert.match(explain(en, problems[0][1]), /^11345678x: .*tile 1 appears twice/i);
});
