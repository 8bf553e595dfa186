import "./key.css";
import type { Words } from "../../locales";
import { useApp } from "../../ui";
import { LegendItem } from "../../ui/legend";

/** Lines of a map's key, to go in a `Legend`. */
export function MapKeys({ entries }: { entries: (keyof Words["map"]["key"] | false)[] }) {
  const { t } = useApp();
  return entries.map(
    (entry) =>
      entry && (
        <LegendItem key={entry} swatch={`key-${entry}`}>
          {t.map.key[entry]}
        </LegendItem>
      ),
  );
}
