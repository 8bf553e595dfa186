// The worker for a program in JavaScript. It does for that language what `harness.py` and `eight.py` do for Python.

import { type Failure, limitOutput, type Print, type Request } from "./protocol";

type Job<Name> = Extract<Request, { job: Name }>;
type Defined = Partial<Record<"search" | "heuristic", (...inputs: unknown[]) => unknown>>;

const STEPS = { u: -3, d: 3, l: -1, r: 1 };

/** It is thrown by our code, so its line is not the student's. */
class Refusal extends Error {
  constructor(readonly failure: Partial<Failure>) {
    super(failure.text);
  }
}

let port: MessagePort;
let print: Print;
let defined: Defined | undefined;
let goal = "";
let expanded: string[] = [];
let stepsLeft = Infinity;
let estimated = "";

function show(value: unknown) {
  const plain = value instanceof Set || value instanceof Map ? [...value] : value;
  const isData = typeof plain === "string" || Array.isArray(plain) || plain?.constructor === Object;
  return isData ? JSON.stringify(plain) : `${plain}${typeof plain === "bigint" ? "n" : ""}`;
}

function successors(board: unknown) {
  if (typeof board !== "string" || [...board].sort().join("") !== "12345678x") {
    const text = `eight.successors needs a board such as "23415x768", but it was given ${show(board)}`;
    throw new Refusal({ kind: "threw", text });
  }
  if (stepsLeft-- <= 0) throw new Refusal({ kind: "steps" });
  expanded.push(board);
  const blank = board.indexOf("x");
  return Object.entries(STEPS).flatMap(([move, step]) => {
    const tile = board[blank + step];
    const staysInLine = "ud".includes(move) || Math.floor((blank + step) / 3) === Math.floor(blank / 3);
    if (!tile || !staysInLine) return [];
    return [[move, board.replace(tile, "?").replace("x", tile).replace("?", "x")]];
  });
}

function load(request: Job<"load">) {
  goal = request.goal;
  defined = undefined;
  print = limitOutput((text) => port.postMessage(text));
  function eightLoaded(functions: Defined) {
    defined = functions;
    const missing = request.needs.find((name) => typeof functions[name] !== "function");
    port.postMessage({ failure: missing && { kind: "missing", text: missing } });
  }
  Object.assign(self, { eight: { GOAL: goal, successors }, eightLoaded });
  // A timer runs text as a script of its own. `new Function` would close its brackets, and in WebKit `eval`
  // loses its lines. The block lets the program's constants be declared again for the next board.
  const found = request.needs.map((name) => `${name}: typeof ${name} === "function" && ${name}`);
  setTimeout(`{${request.code}\n;eightLoaded({${found}})}`);
}

function search({ start, mostSteps }: Job<"search">) {
  stepsLeft = mostSteps;
  const moves = defined?.search?.(start);
  const isLetters = Array.isArray(moves) && moves.every((move) => typeof move === "string");
  const answer = isLetters ? moves.join(" ") : typeof moves === "string" ? moves : show(moves);
  port.postMessage({ expanded: expanded.join(" "), answer });
}

function estimate({ boards, columns }: Job<"estimate">) {
  const cellsOf = (board: string) => Array.from(board, (cell) => Number(cell) || 0);
  const values = boards.split(" ").map((board) => {
    estimated = board;
    const value = columns ? defined?.heuristic?.(cellsOf(board), cellsOf(goal), columns) : defined?.heuristic?.(board);
    if (!Number.isFinite(value)) throw new Refusal({ kind: "notANumber", text: show(value) });
    return value;
  });
  port.postMessage({ values });
}

function answer(request: Request) {
  expanded = [];
  stepsLeft = Infinity;
  estimated = "";
  if (request.job === "load") load(request);
  else if (request.job === "search") search(request);
  else estimate(request);
}

console.log = (...values) =>
  print(`${values.map((value) => (typeof value === "string" ? value : show(value))).join(" ")}\n`);

// Errors are left uncaught, since only this event gives their line in every browser.
addEventListener("error", (event) => {
  event.preventDefault();
  const { error, message, lineno: line } = event;
  const kind = !defined && error instanceof SyntaxError ? "syntax" : "threw";
  const failure = error instanceof Refusal ? error.failure : { kind, text: String(error ?? message), line };
  port.postMessage({ failure: { ...failure, board: estimated }, expanded: expanded.join(" ") });
});

addEventListener("message", ({ ports }) => {
  [port] = ports;
  port.onmessage = ({ data }) => answer(data);
});
