import { encode } from "uqr";
import { svg } from "../../ui/dom";

/**
 * A link as a QR code, or nothing if it is too long for one. It is always dark on light, which is
 * what scanners expect.
 */
export function qrCode(link: string, name: string) {
  try {
    // The lowest error correction gives the largest squares, which carry farthest across a room.
    const { data, size } = encode(link, { ecc: "L", border: 4 });
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
    const frame = { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": name, "shape-rendering": "crispEdges" };
    return svg(
      "svg",
      frame,
      svg("rect", { width: size, height: size, fill: "#fff" }),
      svg("path", { d: squares, fill: "#000" }),
    );
  } catch {
    return undefined;
  }
}
