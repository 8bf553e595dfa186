// Follows which nodes a search holds as its replay is stepped, at a cost in proportion to what changes.

import { countUpTo, NODE_SPAN, NONE, type Replay } from "./replay";

/** The state of a node. */
export const [ABSENT, DONE, WAITING] = [0, 1, 2];

export class ChangedNodes {
  states: Uint8Array;
  isMember: Uint8Array;
  /** Each time that a node changes state after it is made, as a step and a node in one number. */
  events: Float64Array;
  #at = { step: 0, first: 0, end: 0 };

  /** @param note It is told of each node that enters or leaves a state other than `ABSENT`. */
  constructor(
    readonly replay: Replay,
    readonly note: (node: number, state: number, change: 1 | -1) => void,
  ) {
    const { left, replaced } = replay.trace;
    this.states = new Uint8Array(left.length);
    this.isMember = new Uint8Array(left.length);
    const events = [];
    for (const members of replay.members) {
      for (const node of members) {
        this.isMember[node] = 1;
        if (left[node] !== NONE) events.push(left[node] * NODE_SPAN + node);
        if (replaced[node] !== NONE) events.push(replaced[node] * NODE_SPAN + node);
      }
    }
    this.events = Float64Array.from(events).sort();
  }

  /** Past the end of what was recorded, the last of that stays. */
  moveTo(wanted: number) {
    const { replay, events } = this;
    const { capped, path, left, replaced } = replay.trace;
    const from = this.#at;
    const to = replay.frame(capped ? Math.min(wanted, replay.expansions) : wanted);
    const taken = replay.takenAt(to.step);
    const review = (node: number) => {
      const isHeld = this.isMember[node] && node >= to.first && node < to.end && replaced[node] > to.step;
      const old = this.states[node];
      const state = !isHeld ? ABSENT : left[node] > to.step && node !== taken ? WAITING : DONE;
      if (state === old) return;
      if (old !== ABSENT) this.note(node, old, -1);
      if (state !== ABSENT) this.note(node, state, 1);
      this.states[node] = state;
    };
    const between = (one: number, other: number, visit: (index: number) => void) => {
      for (let index = Math.min(one, other); index < Math.max(one, other); index++) visit(index);
    };
    const eventsUpTo = (step: number) => countUpTo(events, (step + 1) * NODE_SPAN - 1);
    between(from.first, to.first, review);
    between(from.end, to.end, review);
    between(eventsUpTo(from.step), eventsUpTo(to.step), (index) => review(events[index] % NODE_SPAN));
    if (path.length > 0) review(path[path.length - 1]);
    this.#at = to;
  }
}
