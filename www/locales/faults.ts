import type { SolverFault } from "#rules";

/** The faults that the page raises itself. */
type PageFault = { code: "link-too-long"; limit: number } | { code: "input-too-large" } | { code: "worker-failed" };

type AnyFault = SolverFault | PageFault;

/** A wording for each fault. The type checker refuses a catalogue that misses one of the solver's. */
export type FaultWords = { [Code in AnyFault["code"]]: (fault: Extract<AnyFault, { code: Code }>) => string };
