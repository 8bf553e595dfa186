// The conventions of common courses. A preset only sets the rules, so a link needs no key for it.

import type { Words } from "../../locales";
import { DEFAULT_LINK } from "../../model/link";
import { type ChosenRules, NO_RULES, RULES } from "../../trace/algorithms";

export type Preset = keyof Words["rules"]["presets"];

type Conventions = ChosenRules & { order: string };

/** Each preset sets every rule, so that nothing left over from before can change its counts. */
const differingIn = (changes: Partial<Conventions>): Conventions => ({
  ...NO_RULES,
  order: DEFAULT_LINK.order,
  ...changes,
});

export const PRESETS: Record<Preset, Conventions> = {
  usual: differingIn({}),
  textbook: differingIn({ countUndo: true, ties: "oldest" }),
  nilsson: differingIn({ order: "lurd" }),
  columbia: differingIn({ goalTest: "expanded" }),
  princeton: differingIn({ duplicates: "parent" }),
  closedOnly: differingIn({ duplicates: "closed" }),
  closedSet: differingIn({ duplicates: "visited", goalTest: "expanded" }),
  cycles: differingIn({ duplicates: "path" }),
  tree: differingIn({ duplicates: "none" }),
};

/** The preset that some rules equal, if there is one. */
export function presetOf(chosen: Conventions) {
  const isChosen = (preset: Conventions) =>
    preset.order === chosen.order && RULES.every((rule) => preset[rule] === chosen[rule]);
  return (Object.keys(PRESETS) as Preset[]).find((name) => isChosen(PRESETS[name]));
}
