// The page's state as a link. `docs/links.md` describes the keys for users.

import {
  type Algorithm,
  type Duplicates,
  type Fault,
  type GoalTest,
  type Heuristic,
  play,
  readOption,
  type Ties,
} from "#rules";
import { faultOf } from "../locales";
import { dailyBoard, isDate } from "./days";
import { LONGEST_NAME, readName, writeName } from "./name";
import { type FreeReader, Notation } from "./notation";
import { boardsIn, variantsIn, writeSheet } from "./sheet";

/** The longest link that is read, in characters. */
const LONGEST_LINK = 200_000;

/** The room that a link leaves for the site's own address. */
const ADDRESS_ROOM = 2000;

/** The solver's options are 32-bit numbers. */
const LARGEST = 2 ** 32 - 1;

/** The most boards on a worksheet. */
export const MOST_SHEET_BOARDS = 60;

/** The most expansions that a worksheet asks for. A larger tree could not be read on one page. */
export const MOST_SHEET_EXPANSIONS = 15;

const CHAPTERS = [
  "start",
  "graph",
  "parity",
  "bfs",
  "dfs",
  "deepening",
  "rank",
  "bidirectional",
  "table",
  "greedy",
  "astar",
  "heuristics",
  "idastar",
  "own",
] as const;

/** What a parser may check its value against: the keys above it in the table, which are read first. */
interface Context {
  earlier: { board: string; moves: string; sheetGoal: string };
  notation: Notation;
}

/** A parser throws a fault to refuse its text. */
type Parser<Value> = (text: string, context: Context) => Value | Promise<Value>;

/** @param write It is for a value that cannot stand in a link as it is. */
function key<const Usual, Value>(usual: Usual, parse: Parser<Value>, write = (text: string) => text) {
  return { usual: usual as Usual | Value, parse, write };
}

const shorten = (text: string) => (text.length > 24 ? `${text.slice(0, 24)}…` : text);

function refuse(text: string, expected: string): never {
  throw { code: "bad-value", value: shorten(text), expected };
}

function oneOf<const Name extends string>(...names: Name[]) {
  return (text: string) => names.find((name) => name === text.toLowerCase()) ?? refuse(text, names.join(", "));
}

function wholeNumber(least = 0, most = LARGEST) {
  return (text: string) => {
    const isAllowed = /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most;
    return isAllowed ? Number(text) : refuse(text, `${least} to ${most}`);
  };
}

const flag = (text: string) => wholeNumber(0, 1)(text) === 1;

/** The solver knows what its own options may be. */
function option<Value extends string>(name: string) {
  return (text: string) => readOption(name, text) as Value;
}

function weight(text: string) {
  const isAllowed = /^\d+(\.\d+)?$/.test(text) && Number(text) >= 1 && Number(text) <= LARGEST;
  return isAllowed ? Number(text) : refuse(text, `1 to ${LARGEST}`);
}

/** Any step beyond the last means the end, however many digits it has. */
const step = (text: string) => Math.min(/^\d+$/.test(text) ? Number(text) : wholeNumber()(text), LARGEST);

const date = (text: string) => (isDate(text) ? text : refuse(text, "YYYY-MM-DD"));

function name(text: string) {
  const read = readName(text);
  return [...read].length <= LONGEST_NAME ? read : refuse(read, `at most ${LONGEST_NAME} characters`);
}

/** `packed-game.ts` reads it when it is shown. Any damage is found then, whatever is dropped here. */
const packedGame = (text: string) => text.toLowerCase().replace(/[^\da-z]/g, "");

/** A worksheet is its boards themselves, so that no change to the shuffler can ever alter it. */
async function sheet(text: string, { earlier, notation }: Context) {
  if (boardsIn(text).length > MOST_SHEET_BOARDS) refuse(text, `at most ${MOST_SHEET_BOARDS} boards`);
  const { size } = play(earlier.sheetGoal || earlier.board, "");
  const readBoard = (board: string) =>
    notation.board(board, size).catch((problem) => Promise.reject({ ...faultOf(problem), within: shorten(board) }));
  const readVariant = (boards: string[]) => Promise.all(boards.map(readBoard));
  return writeSheet(await Promise.all(variantsIn(text).map(readVariant)));
}

/**
 * Every key, with its default and its parser, in the order in which they are read and written. A link
 * spells `goalTest` as `goal-test`.
 */
const KEYS = {
  daily: key("", date),
  board: key("23415x768", (text, { notation }) => notation.board(text)),
  goal: key("last", (text, { earlier, notation }) => notation.goal(earlier.board, text)),
  entered: key(false, flag),
  missing: key(0, wholeNumber(1, 256)),
  moves: key("", (text, { earlier, notation }) => notation.moves(earlier.board, text)),
  at: key(0, (text, { earlier }) => wholeNumber(0, earlier.moves.length)(text)),
  view: key("solve", oneOf("solve", "search", "compare", "learn", "exercises")),
  algorithm: key("bidirectional", option<Algorithm>("algorithm")),
  heuristic: key("manhattan", option<Heuristic>("heuristic")),
  order: key("udlr", option<string>("order")),
  goalTest: key(null, option<GoalTest>("goal-test")),
  duplicates: key(null, option<Duplicates>("duplicates")),
  ties: key(null, option<Ties>("ties")),
  countUndo: key(false, flag),
  depthLimit: key(null, wholeNumber()),
  weight: key(null, weight),
  width: key(null, wholeNumber(1)),
  step: key(0, step),
  scale: key("close", oneOf("close", "far", "map")),
  exercise: key("check", oneOf("check", "worksheet", "predict", "program")),
  task: key("bfs", oneOf("bfs", "bidirectional", "heuristic", "astar")),
  writtenIn: key("python", oneOf("python", "javascript", "other")),
  sheetGoal: key("", (text, { notation }) => notation.board(text)),
  sheet: key("", sheet),
  question: key("solve", oneOf("solve", "tree", "lists", "estimates", "conflicts", "solvable")),
  expansions: key(5, wholeNumber(1, MOST_SHEET_EXPANSIONS)),
  track: key("course", oneOf("course", "contest")),
  chapter: key("start", oneOf(...CHAPTERS)),
  slide: key(1, wholeNumber()),
  example: key("", (text, { notation }) => notation.board(text)),
  challenge: key(false, flag),
  replyTo: key("", packedGame),
  replyToName: key("", name, writeName),
  name: key("", name, writeName),
  // It comes after the three above, so that its checksum shows up a link that was cut short in any of them.
  rival: key("", packedGame),
  coach: key(false, flag),
  present: key(false, flag),
  figure: key(false, flag),
  lang: key("", oneOf("en", "zh")),
};

/** Pairs that a link may have in place of several others. */
const SHORT_NAMES: Record<string, string> = {
  "view=why": "view=learn&chapter=own",
  "exercise=heuristic": "exercise=program&task=heuristic&written-in=javascript",
  "exercise=trace": "exercise=program&written-in=other",
};

/** The value of every key. All of them are valid, and agree with each other. */
export type Link = { [Field in keyof typeof KEYS]: (typeof KEYS)[Field]["usual"] };

/** A key whose value was set aside, and the reason. */
export type LinkProblem = [key: string, fault: Fault];

const FIELDS = Object.keys(KEYS) as (keyof Link)[];

export const DEFAULT_LINK = Object.fromEntries(FIELDS.map((field) => [field, KEYS[field].usual])) as Link;

const keyOf = (field: string) => field.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** Chat apps take in the punctuation that follows a link. */
const PUNCTUATION = " .,;:!)]}>*_~'\"。，；：！？）、”’…";

function trimPunctuation(text: string) {
  let end = text.length;
  while (end > 0 && PUNCTUATION.includes(text[end - 1])) end--;
  return text.slice(0, end);
}

/** Undoes one round of percent-encoding. Unlike `decodeURIComponent`, this passes over a stray `%`. */
const decode = (text: string) => new URLSearchParams(`text=${text.replaceAll("&", "%26")}`).get("text") ?? "";

/**
 * The text of each key in an address. Apps encode whole links, sometimes several times over. No value
 * contains a separator, so decoding before splitting loses nothing. The last of two equal keys wins,
 * so the fragment overrides the query.
 */
function textsIn(address: string) {
  const query = decode(decode(decode(address))).replace(/&amp;|[#?]/g, "&");
  const pairs = query.split("&").filter((pair) => pair.includes("="));
  return new Map([...new URLSearchParams(pairs.join("&"))].map(([name, text]) => [name.toLowerCase(), text]));
}

/** Many hosts have their own use for `name`, so in a query it is ours only if there is a `rival` too. */
const isNameOurs = (query: string) => textsIn(query).has("rival");

/** Whether a part of a query, such as `board=1234567x8`, has any key of ours. */
export function hasLinkKey(part: string, query: string) {
  const texts = textsIn(part);
  return FIELDS.some((field) => texts.has(keyOf(field)) && (field !== "name" || isNameOurs(query)));
}

/**
 * Reads the query and fragment of an address. Whatever is wrong with them, the link is usable.
 * @param readFreely It reads boards and moves that are not written as Eight writes them.
 */
export async function readLink(address: string, readFreely: FreeReader) {
  const link = { ...DEFAULT_LINK };
  const problems: LinkProblem[] = [];
  if (address.length > LONGEST_LINK) {
    problems.push(["link", faultOf({ code: "link-too-long", limit: LONGEST_LINK })]);
    return { link, problems };
  }
  const texts = textsIn(address);
  const [query] = address.split("#");
  if (!isNameOurs(query) && !textsIn(address.slice(query.length)).has("name")) texts.delete("name");
  for (const [name, text] of [...texts]) {
    const meant = SHORT_NAMES[`${name}=${trimPunctuation(text).toLowerCase()}`] ?? "";
    for (const pair of textsIn(meant)) texts.set(...pair);
  }
  // A teacher who types the link to a sheet need not give the size of its boards again.
  const [firstOfSheet] = boardsIn(texts.get("sheet") ?? "");
  if (firstOfSheet.includes("/") && !texts.has("board")) texts.set("board", firstOfSheet);
  const context = { earlier: link, notation: new Notation(readFreely) };
  for (const field of FIELDS) {
    const text = texts.get(keyOf(field));
    // Without the moves there is nothing for `at` to count, and one message is enough.
    if (text === undefined || (field === "at" && problems.some(([refused]) => refused === "moves"))) continue;
    const parse = async (candidate: string) =>
      Object.assign(link, { [field]: await KEYS[field].parse(candidate, context) });
    const trimmed = trimPunctuation(text);
    await parse(trimmed)
      // A board may really end in punctuation, as `[1,2,3,0]` does.
      .catch((problem) =>
        trimmed === text ? Promise.reject(problem) : parse(text).catch(() => Promise.reject(problem)),
      )
      .catch((problem) => problems.push([keyOf(field), faultOf(problem)]));
    // A day has its own puzzle, whatever else the link says.
    if (field === "daily" && link.daily) texts.set("board", dailyBoard(link.daily)).delete("goal");
  }
  return { link, problems };
}

/** The value of a rule that was typed as a number, or `undefined` if a link could not hold it. */
export function readNumber(field: "depthLimit" | "weight" | "width", text: string) {
  try {
    return (KEYS[field].parse as (text: string) => number)(text);
  } catch {
    return undefined;
  }
}

/**
 * The fragment for some keys, without its `#`. Defaults are left out, except for the board. Moves that
 * would make the link too long to read back are left out too, since the puzzle itself always fits.
 */
export function writeLink(keys: Partial<Link>): string {
  const pairs = FIELDS.flatMap((field) => {
    const value = keys[field] ?? DEFAULT_LINK[field];
    if (field !== "board" && value === DEFAULT_LINK[field]) return [];
    return `${keyOf(field)}=${KEYS[field].write(String(value === true ? 1 : value))}`;
  });
  const fragment = pairs.join("&");
  const isTooLong = fragment.length + ADDRESS_ROOM > LONGEST_LINK;
  return isTooLong && keys.moves ? writeLink({ ...keys, moves: "", at: 0 }) : fragment;
}
