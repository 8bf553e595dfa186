// A tree as textbooks print it. It is in one ink, and needs no style sheet.

import type { SVGAttributes } from "preact";
import type { Tree } from "./tree";

/** Pixels to a cell. */
const CELL = 20;

const LOOKS: Record<string, object | undefined> = {
  dropped: { "stroke-dasharray": "3 3" },
  dashed: { "stroke-dasharray": "3 3" },
  bold: { "stroke-width": 3 },
};

const pixels = (cells: number) => Number((cells * CELL).toFixed(1));

function text(x: number, y: number, size: number, words: string | number, look?: SVGAttributes<SVGTextElement>) {
  if (!words) return null;
  return (
    <text x={pixels(x)} y={pixels(y + 0.35 * size)} font-size={pixels(size)} {...look}>
      {words}
    </text>
  );
}

function Board({ card, ink }: { card: Tree["cards"][number]; ink: string }) {
  const { x, y, position, look, isBold, number, name, values, note, kind } = card;
  const { rows, columns, cells } = position;
  const tileSize = cells.length > 100 ? 0.48 : cells.length > 10 ? 0.62 : 0.72;
  const lines = [
    ...Array.from({ length: rows - 1 }, (_, row) => `M0 ${pixels(row + 1)}h${pixels(columns)}`),
    ...Array.from({ length: columns - 1 }, (_, column) => `M${pixels(column + 1)} 0v${pixels(rows)}`),
  ];
  return (
    <g class={kind} fill={ink} transform={`translate(${pixels(x)} ${pixels(y)})`}>
      <rect
        width={pixels(columns)}
        height={pixels(rows)}
        stroke={ink}
        fill-opacity={look === "expanded" ? 0.12 : 0}
        {...LOOKS[isBold ? "bold" : look]}
      />
      <path d={lines.join("")} stroke={ink} stroke-width={0.4} />
      {cells.map((tile, cell) => text((cell % columns) + 0.5, Math.floor(cell / columns) + 0.5, tileSize, tile))}
      {number > 0 && <circle cx={pixels(-0.64)} cy={pixels(0.5)} r={pixels(0.48)} stroke={ink} fill="none" />}
      {text(-0.64, 0.5, number > 99 ? 0.46 : 0.62, number, { "font-weight": "bold" })}
      {text(columns + 0.2, 0.5, name.length > 1 ? 0.55 : 0.68, name, { "text-anchor": "start" })}
      {text(columns / 2, rows + 0.5, 0.62, values)}
      {text(columns / 2, rows + 1.2, 0.62, note, { "font-weight": "bold" })}
    </g>
  );
}

/** @param props.leastScale How far a narrow page may shrink it. */
export function TreePicture({ tree, ink = "#000", leastScale }: { tree: Tree; ink?: string; leastScale?: number }) {
  const width = pixels(tree.width);
  const height = pixels(tree.height);
  const style = leastScale ? { minWidth: `${leastScale * width}px` } : undefined;
  return (
    // biome-ignore lint/a11y/noSvgWithoutTitle: its caption is its title, and its text can be read
    <svg width={width} height={height} viewBox={`0 0 ${width} ${height}`} fill={ink} text-anchor="middle" style={style}>
      {tree.edges.map(({ x1, y1, x2, y2, letter, look, label }, index) => (
        <g key={index}>
          <line x1={pixels(x1)} y1={pixels(y1)} x2={pixels(x2)} y2={pixels(y2)} stroke={ink} {...LOOKS[look]} />
          {text(label.x, label.y, 0.62, letter, { "font-style": "italic" })}
        </g>
      ))}
      {tree.cards.map((card) => (
        <Board key={card.node} card={card} ink={ink} />
      ))}
    </svg>
  );
}
