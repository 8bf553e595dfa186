// Draws a photo of a puzzle, for the browser tests and the benchmark.

/**
 * @typedef {object} Drawing
 * @property {number[]} tiles In reading order, with 0 for the gap. The board is square.
 * @property {boolean} [isPicture] Whether each tile shows its piece of a picture, and not its number.
 * @property {boolean} [isFlat] Whether the image is just the tiles, with no table, tilt, shadow or blur.
 * @property {number} [width] The photo is three quarters as high as this.
 * @property {number} [degrees] How far the puzzle is turned.
 */

/**
 * This runs in the browser, so it uses nothing outside itself.
 * @param {Drawing} drawing
 * @returns {string} A JPEG file, in base 64.
 */
export function drawPuzzle({ tiles, isPicture, isFlat, width = 1000, degrees = 7 }) {
  const side = Math.sqrt(tiles.length);
  /** @type {(width: number, height: number) => CanvasRenderingContext2D} */
  const newPen = (width, height) =>
    /** @type {CanvasRenderingContext2D} */ (
      Object.assign(document.createElement("canvas"), { width, height }).getContext("2d")
    );

  const picture = newPen(side * 100, side * 100);
  let seed = 1043;
  /** @param {number} limit */
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  for (let disc = 0; disc < 20 * tiles.length; disc++) {
    picture.fillStyle = `hsl(${below(360)} 60% ${35 + below(50)}%)`;
    picture.beginPath();
    picture.arc(below(side * 100), below(side * 100), disc === 0 ? 1000 : 15 + below(40), 0, 7);
    picture.fill();
  }

  const height = isFlat ? width : width * 0.75;
  const sharp = newPen(width, height);
  sharp.fillStyle = "#a67c52";
  sharp.fillRect(0, 0, width, height);
  sharp.translate(width / 2, height / 2);
  if (!isFlat) sharp.rotate((degrees * Math.PI) / 180);
  const scale = ((isFlat ? 1 : 0.65) * height) / (side * 100);
  sharp.scale(scale, scale);
  sharp.translate(-side * 50, -side * 50);
  sharp.fillStyle = "#222";
  sharp.fillRect(-20, -20, side * 100 + 40, side * 100 + 40);
  sharp.font = "bold 52px sans-serif";
  sharp.textAlign = "center";
  /** @param {number} cell */
  const cornerOf = (cell) => [(cell % side) * 100, Math.floor(cell / side) * 100];
  for (const [cell, tile] of tiles.entries()) {
    if (tile === 0) continue;
    const [x, y] = cornerOf(cell);
    if (isPicture) {
      const [fromX, fromY] = cornerOf(tile - 1);
      sharp.drawImage(picture.canvas, fromX + 1, fromY + 1, 98, 98, x + 1, y + 1, 98, 98);
    } else {
      sharp.fillStyle = "#f2ead8";
      sharp.fillRect(x + 3, y + 3, 94, 94);
      sharp.fillStyle = "#a02020";
      sharp.fillText(String(tile), x + 50, y + 69);
    }
  }

  const photo = newPen(width, height);
  if (!isFlat) photo.filter = `blur(${width / 1200}px)`;
  photo.drawImage(sharp.canvas, 0, 0);
  photo.filter = "none";
  const shadow = photo.createLinearGradient(0, 0, width, height);
  shadow.addColorStop(0, "#0000");
  shadow.addColorStop(1, isFlat ? "#0000" : "#0006");
  photo.fillStyle = shadow;
  photo.fillRect(0, 0, width, height);
  return photo.canvas.toDataURL("image/jpeg", 0.9).split(",")[1];
}
