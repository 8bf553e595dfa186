// Sets a picture on a white page, under its title and over its key.

import { assign, svg } from "../ui/dom";
import type { KeyItem } from "../ui/legend";
import type { Caption } from "./caption";
import { toneOf } from "./offscreen";

const FONT = 'Helvetica, Arial, "Liberation Sans", "PingFang SC", "Microsoft YaHei", sans-serif';

/** The width of some text, in ems. It is a generous guess, since the file may be opened with any font. */
const widthOf = (text: string) =>
  [...text].reduce((sum, sign) => sum + (sign > "\u2e7f" ? 1 : /[\dA-Z]/.test(sign) ? 0.62 : 0.49), 0);

/**
 * Breaks text at spaces, after a board's commas, and between Chinese characters.
 * @param room In ems.
 */
function wrap(text: string, room: number) {
  const lines = [""];
  for (const [word] of text.matchAll(/(?:[\u2e80-\u9fff]|[^ ,\u2e80-\u9fff]+)[ ,、。，；：）]*/g)) {
    if (widthOf(lines.at(-1) + word.trimEnd()) > room) lines.push(word);
    else lines[lines.length - 1] += word;
  }
  return lines;
}

function swatch(sign: KeyItem["sign"], tone: string, x: number, y: number, em: number) {
  const width = sign === "line" ? 1.1 : sign === "dot" ? 0.6 : 0.85;
  const height = sign === "line" ? 0.2 : width;
  return svg("rect", {
    x: x + (0.55 - width / 2) * em,
    y: y - (0.35 + height / 2) * em,
    width: width * em,
    height: height * em,
    rx: sign === "box" ? 0 : (height / 2) * em,
    ...(sign === "ring" ? { fill: "none", stroke: toneOf(tone), "stroke-width": 0.17 * em } : { fill: toneOf(tone) }),
  });
}

/** The picture must need no style sheet. */
export function titled(picture: SVGSVGElement, { title, status, lines, key = [] }: Caption) {
  const { width: pictureWidth, height: pictureHeight } = picture.viewBox.baseVal;
  // A wide picture is seen shrunk, and its words must still be read.
  const em = Math.round(Math.max(13, pictureWidth / 75));
  // Beside a tall picture the words take no height, which a slide has little of.
  const isBeside = pictureHeight > pictureWidth;
  const left = isBeside ? pictureWidth + 3 * em : em;
  const room = isBeside ? 26 * em : Math.max(pictureWidth, 33 * em);
  const parts: SVGElement[] = [];
  let y = 0.8 * em;
  const write = (text: string, size = 1, look = {}, indent = 0) => {
    for (const line of wrap(text, (room - indent) / em / size)) {
      y += 1.4 * size * em;
      parts.push(svg("text", { x: left + indent, y, "font-size": size * em, ...look }, line.trimEnd()));
    }
  };

  write(title, 1.3, { "font-weight": "bold" });
  // The status is kept to one line, so that the picture under it does not move from one step to the next.
  if (status) write(status, isBeside ? 1.05 : Math.min(1.05, room / em / (widthOf(status) + 1)));
  const corner = isBeside ? { x: em, y: em } : { x: em + (room - pictureWidth) / 2, y: (status ? 5.1 : 3.6) * em };
  parts.push(assign(picture, { ...corner, "aria-hidden": true, width: pictureWidth, height: pictureHeight }));
  y = isBeside ? 6.5 * em : corner.y + pictureHeight + 0.4 * em;
  let used = Infinity;
  for (const { text, sign, tones = sign ? ["ink"] : [] } of key) {
    const indent = sign ? (tones.length + 0.5) * em : 0;
    const width = widthOf(text) * em;
    if (used + indent + width > room) used = 0;
    else y -= 1.4 * em;
    parts.push(...tones.map((tone, index) => swatch(sign, tone, left + used + index * em, y + 1.4 * em, em)));
    write(text, 1, {}, used + indent);
    used += indent + width + em;
  }
  for (const line of lines) {
    y += 0.5 * em;
    write(line, 1, { fill: "#444" });
  }

  const width = Math.ceil(left + room + em);
  const height = Math.ceil(Math.max(y, pictureHeight + em) + 1.2 * em);
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, width, height, role: "img", "font-family": FONT, fill: "#000" },
    svg("title", {}, [title, status].filter(Boolean).join(". ")),
    svg("rect", { width, height, fill: "#fff" }),
    parts,
  );
}
