import type { Algorithm, Profile } from "#rules";
import { choicesIn, profileOf } from "../../trace/algorithms";
import { Select, useApp } from "../../ui";
import { type ChoicesProps, Rules } from "./rules";

/** The search that the page's link describes, as the properties of `Choices` or `Rules`. */
export function useLinkedChoices(): ChoicesProps {
  const { store } = useApp();
  return { choices: choicesIn(store.state), onChange: (changes) => store.set({ ...changes, step: 0 }) };
}

/** The algorithm, the heuristic and the rules. */
export function Choices({
  isOffered = () => true,
  ...props
}: ChoicesProps & { isOffered?(profile: Profile): boolean }) {
  const { t } = useApp();
  const { choices, onChange } = props;
  const profile = profileOf(choices.algorithm);
  const offered = (Object.keys(t.searches) as Algorithm[]).filter(
    (name) => profileOf(name).frontier !== "absent" && isOffered(profileOf(name)),
  );
  return (
    <div class="with-rules not-in-figure">
      <div class="choices buttons">
        <Select
          label={t.algorithm}
          options={Object.fromEntries(offered.map((name) => [name, t.searches[name].name]))}
          value={choices.algorithm}
          otherLabel={t.searches[choices.algorithm].name}
          onChoose={(algorithm) => onChange({ algorithm: algorithm as Algorithm })}
        />
        {profile.informed && (
          <Select
            label={t.heuristic}
            options={t.heuristics}
            value={choices.heuristic}
            onChoose={(heuristic) => onChange({ heuristic })}
          />
        )}
      </div>
      <Rules {...props} profile={profile} />
    </div>
  );
}
