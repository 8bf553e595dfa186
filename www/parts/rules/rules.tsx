// The Rules disclosure: the conventions in which courses differ.

import "./rules.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Profile, Rule } from "#rules";
import { DEFAULT_LINK, readNumber } from "../../model/link";
import { changedRules, NARROW_BEAM, type SearchChoices } from "../../trace/algorithms";
import { tiesInEffect } from "../../trace/pseudocode";
import { Checkbox, Field, Select, useApp } from "../../ui";
import { PRESETS, type Preset, presetOf } from "./presets";

export interface ChoicesProps {
  choices: SearchChoices;
  onChange(changes: Partial<SearchChoices>): void;
}

type Named = "goalTest" | "duplicates" | "ties";
type Numbered = "depthLimit" | "weight" | "width";

/** Every arrangement of some letters. */
const ordersOf = (letters: string): string[] =>
  letters ? [...letters].flatMap((first) => ordersOf(letters.replace(first, "")).map((rest) => first + rest)) : [""];

const ORDERS = Object.fromEntries(ordersOf(DEFAULT_LINK.order).map((letters) => [letters, letters]));

/** @param props.usual The algorithm's own value, if the rule is for one algorithm. */
function NamedRule({ rule, usual, choices, onChange }: ChoicesProps & { rule: Named; usual?: string }) {
  const words = useApp().t.rules;
  const names: Record<string, string> = words.values[rule];
  const usualName = names[usual ?? ""];
  return (
    <Select
      label={words.names[rule]}
      options={{ "": usualName ? words.usualIs(usualName) : words.usual, ...names }}
      value={choices[rule] ?? ""}
      onChoose={(value) => onChange({ [rule]: value || null })}
    />
  );
}

function NumberRule({ rule, placeholder, choices, onChange }: ChoicesProps & { rule: Numbered; placeholder: string }) {
  const words = useApp().t.rules;
  const value = choices[rule];
  const [text, setText] = useState(String(value ?? ""));
  const [isRefused, setRefused] = useState(false);

  /** The link's reader says what a number may be, so that whatever is typed here can be shared. */
  function read(typed: string) {
    const plain = typed.normalize("NFKC").trim();
    return plain === "" ? null : readNumber(rule, plain);
  }

  // A link or Back may change the rule under the field.
  useLayoutEffect(() => {
    if (read(text) !== value) setText(String(value ?? ""));
    setRefused(false);
  }, [value]);

  /** It is taken as it is typed. Waiting for the field to be left would swallow the click that leaves it. */
  function type(typed: string) {
    setText(typed);
    const number = read(typed);
    if (number === undefined) return;
    setRefused(false);
    if (number !== value) onChange({ [rule]: number });
  }

  return (
    <Field
      label={words.names[rule]}
      inputmode="decimal"
      placeholder={placeholder}
      value={text}
      error={isRefused && words.refusals[rule]}
      onType={type}
      onBlur={() => setRefused(read(text) === undefined)}
      onEnter={() => setRefused(read(text) === undefined)}
    />
  );
}

/** @param props.profile The chosen algorithm's. Without it, the rules are for every algorithm that can use them. */
export function Rules({ profile, ...props }: ChoicesProps & { profile?: Profile }) {
  const { t } = useApp();
  const words = t.rules;
  const { choices, onChange } = props;
  // A new key gives new fields, so that a preset also empties one whose text was refused.
  const [resets, setResets] = useState(0);
  const uses = (rule: Rule) => profile?.rules.includes(rule) ?? true;
  const changed = changedRules(choices);
  const unused = changed.filter((rule) => !uses(rule)).map((rule) => words.names[rule]);
  const inEffect = changed.length - unused.length + Number(choices.order !== DEFAULT_LINK.order);
  // A search that drops nothing makes the undoing move like any other.
  const dropsNothing = choices.duplicates === "none" && uses("duplicates");

  function choosePreset(preset: Preset) {
    onChange(PRESETS[preset]);
    setResets(resets + 1);
  }

  return (
    <details class="rules">
      <summary>
        {words.title}
        {inEffect > 0 && <b>{` (${inEffect})`}</b>}
      </summary>
      <div class="buttons framed compact">
        <Select
          label={words.conventions}
          options={words.presets}
          value={presetOf(choices) ?? "own"}
          otherLabel={words.ownRules}
          onChoose={choosePreset}
        />
        <Select label={t.order} options={ORDERS} value={choices.order} onChoose={(order) => onChange({ order })} />
        {uses("goalTest") && <NamedRule {...props} rule="goalTest" usual={profile?.goalTest} />}
        {uses("duplicates") && <NamedRule {...props} rule="duplicates" usual={profile?.duplicates} />}
        {uses("ties") && <NamedRule {...props} rule="ties" usual={profile && tiesInEffect(profile.ties, profile)} />}
        <div key={resets} class="contents">
          {uses("depthLimit") && <NumberRule {...props} rule="depthLimit" placeholder={words.noLimit} />}
          {uses("weight") && <NumberRule {...props} rule="weight" placeholder="1" />}
          {uses("width") && <NumberRule {...props} rule="width" placeholder={String(NARROW_BEAM)} />}
        </div>
        {uses("countUndo") && (
          <Checkbox
            label={words.names.countUndo}
            checked={choices.countUndo || dropsNothing}
            disabled={dropsNothing}
            onChange={(countUndo) => onChange({ countUndo })}
          />
        )}
        <p class="muted">{!profile ? words.forAll : unused.length > 0 ? words.unused(unused) : words.fewer}</p>
      </div>
    </details>
  );
}
