import type { ComponentChildren } from "preact";
import { upTo } from "../../model/filling";
import { Button, Select, useApp } from "../../ui";

export interface Size {
  rows: number;
  columns: number;
}

interface SizeProps {
  size?: Size;
  onChoose(size: Size): void;
}

/** Nearly every real puzzle has one of these sizes. */
export function UsualSizes({ size, onChoose }: SizeProps) {
  return (
    <div class="usual-sizes row">
      {[3, 4, 5].map((side) => (
        <Button
          key={side}
          aria-pressed={size && size.rows === side && size.columns === side}
          onClick={() => onChoose({ rows: side, columns: side })}
        >
          {`${side} × ${side}`}
        </Button>
      ))}
    </div>
  );
}

export function OtherSize({
  size,
  longest,
  onChoose,
  children,
}: Required<SizeProps> & { longest: number; children?: ComponentChildren }) {
  const { t } = useApp();
  const options = Object.fromEntries(
    upTo(longest + 1)
      .slice(2)
      .map((count) => [count, String(count)]),
  );
  return (
    <details>
      <summary>{t.entry.otherSize}</summary>
      <div class="buttons">
        {(["rows", "columns"] as const).map((side) => (
          <Select
            key={side}
            label={t.entry[side]}
            options={options}
            value={String(size[side])}
            onChoose={(count) => onChoose({ ...size, [side]: Number(count) })}
          />
        ))}
        {children}
      </div>
    </details>
  );
}
