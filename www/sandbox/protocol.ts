// What the page and a student's program say to each other, and the limits on that program.

export type Language = "python" | "javascript";

export const LIMITS = {
  /** For one request: to load the program, to search from one board, or to estimate one batch. */
  seconds: 10,
  /** The boards that are estimated in one request. */
  batch: 20_000,
  /** For Python, with its own share. A browser lets no page limit JavaScript's memory. */
  megabytes: 256,
  /** What a program may print after each time that it is loaded. */
  characters: 10_000,
};

/** A board is written as its cells, with x for the blank. A list of boards has spaces between them. */
export type Request =
  | { job: "load"; code: string; goal: string; needs: ("search" | "heuristic")[] }
  | { job: "search"; start: string; mostSteps: number }
  /** With `columns`, a heuristic in JavaScript is given arrays in place of strings. */
  | { job: "estimate"; boards: string; columns?: number };

const FAILURES = ["syntax", "missing", "threw", "input", "notANumber", "time", "memory", "steps", "crashed"] as const;

/** Why a program did not finish. */
export interface Failure {
  kind: (typeof FAILURES)[number];
  /** The error's own message, the name that is missing, or the value that is no number. */
  text: string;
  /** It is 0 if it is not known. */
  line: number;
  /** The board that was being estimated, if any. */
  board: string;
}

export interface Reply {
  failure?: Failure;
  /** The boards that a search expanded, even if it then failed. */
  expanded: string;
  /** What a search returned, as text. */
  answer?: string;
  values: number[];
}

export type Print = (text: string) => void;

/** One student's program, alone in its worker. */
export interface Program {
  call(request: Request, onPrint: Print): Promise<Reply>;
}

/** The student's code shares a worker with the code that answers, so no field is taken on trust. */
export function readReply({ failure, expanded, answer, values }: Record<string, unknown>): Reply {
  const { kind, text = "", line, board = "" } = Object(failure);
  return {
    failure: failure
      ? {
          kind: FAILURES.find((known) => known === kind) ?? "crashed",
          text: String(text).slice(0, 300),
          line: Number(line) || 0,
          board: String(board).slice(0, 20),
        }
      : undefined,
    expanded: typeof expanded === "string" ? expanded : "",
    answer: typeof answer === "string" ? answer : undefined,
    values: Array.isArray(values) ? values.filter(Number.isFinite) : [],
  };
}

/** It passes on one character more than the limit, by which the page can tell that there was more. */
export function limitOutput(print: Print): Print {
  let room = LIMITS.characters + 1;
  return (text) => {
    if (room > 0 && text) print(text.slice(0, room));
    room -= text.length;
  };
}
