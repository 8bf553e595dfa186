import type { SolverFault } from "#rules";

/** The faults that the page raises itself. */
type PageFault = { code: "link-too-long"; limit: number } | { code: "input-too-large" } | { code: "worker-failed" };

type AnyFault = SolverFault | PageFault;

/** A wording for each fault. The type checker refuses a language that misses one of the solver's. */
type FaultWords = { [Code in AnyFault["code"]]: (fault: Extract<AnyFault, { code: Code }>) => string };

/** The faults that the first screen can meet before it has asked the worker to read anything. */
type FirstCode =
  | "bad-size"
  | "goal-size"
  | "link-too-long"
  | "bad-move"
  | "illegal-move"
  | "bad-value"
  | "too-large"
  | "out-of-memory"
  | "too-far"
  | "scramble-too-long"
  | "not-a-number"
  | "input-too-large"
  | "worker-failed";

export type FirstFaultWords = Pick<FaultWords, FirstCode>;
export type LaterFaultWords = Omit<FaultWords, FirstCode>;
