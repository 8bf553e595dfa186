import "./key.css";
import type { Words } from "../../locales/index";
import { useWords } from "../../ui/context";
import { LegendItem } from "../../ui/legend";

/** Lines of a map's key, to go in a `Legend`. */
export function MapKeys({ entries }: { entries: (keyof Words["map"]["key"] | false)[] }) {
  const t = useWords();
  return entries.map(
    (entry) =>
      entry && (
        <LegendItem key={entry} swatch={`key-${entry}`}>
          {t.map.key[entry]}
        </LegendItem>
      ),
  );
}
