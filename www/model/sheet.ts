// The boards of an exam as its link holds them: apart by `-`, with `--` between variants that have several.

export const variantsIn = (sheet: string) => sheet.split("--").map((variant) => variant.split("-"));

export const boardsIn = (sheet: string) => variantsIn(sheet).flat();

export const writeSheet = (variants: string[][]) => variants.map((boards) => boards.join("-")).join("--");
