import "./scores.css";
import type { Words } from "../../locales";
import { type Entrant, type Match, winnerOf } from "../../model/contest";
import { useApp } from "../../ui";

export const nameOf = (t: Words, { name, isReader }: Entrant) => (isReader ? t.friends.you : name || t.friends.friend);

/** The two players' names and results, side by side. */
export function Scores({ match }: { match: Match }) {
  const { t } = useApp();
  return (
    <dl class="scores">
      {match.map((entrant, index) => (
        <div key={index} data-winner={entrant === winnerOf(match) || undefined}>
          <dt>{nameOf(t, entrant)}</dt>
          <dd>{t.friends.result(entrant)}</dd>
        </div>
      ))}
    </dl>
  );
}
