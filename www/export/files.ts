// Pictures and tables as files.

import { csvFormatRow } from "d3-dsv";
import { h } from "../ui/dom";

export function saveFile(name: string, contents: Blob) {
  const href = URL.createObjectURL(contents);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The picture must need no style sheet. `develop` makes it so. */
export const toSvg = (picture: SVGSVGElement) =>
  new Blob([new XMLSerializer().serializeToString(picture)], { type: "image/svg+xml" });

/** A spreadsheet would take text that begins with one of these signs for a formula. */
const cellOf = (value: unknown) =>
  typeof value === "string" ? value.replace(/^[=+\-@\t\r]/, "'$&") : String(value ?? "");

export function toCsv(rows: unknown[][]) {
  const lines = rows.map((row) => `${csvFormatRow(row.map(cellOf))}\r\n`);
  // Without a byte-order mark, Excel does not read the file as UTF-8.
  return new Blob(["\ufeff", ...lines], { type: "text/csv" });
}
