import { useMemo, useState } from "preact/hooks";
import { encode } from "uqr";
import { Button, useApp } from "../../ui";

/** A link's dark squares as one path, or nothing if the link is too long for a QR code. */
function squaresOf(link: string) {
  try {
    // The lowest error correction gives the largest squares, which carry farthest across a room.
    const { data, size } = encode(link, { ecc: "L", border: 4 });
    return {
      size,
      path: data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ""))).join(""),
    };
  } catch {
    return undefined;
  }
}

/** A QR code, which fills the screen when it is pressed. It is always dark on light, which is what scanners expect. */
export function QrCode({ link }: { link: string }) {
  const { t } = useApp();
  const [isLarge, setLarge] = useState(false);
  const squares = useMemo(() => squaresOf(link), [link]);
  if (!squares) return <p class="qr muted">{t.qrTooLong}</p>;
  const { size, path } = squares;
  return (
    <div class="qr">
      <Button aria-pressed={isLarge} onClick={() => setLarge(!isLarge)}>
        <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t.qrName} shape-rendering="crispEdges">
          <rect width={size} height={size} fill="#fff" />
          <path d={path} fill="#000" />
        </svg>
        <span>{t.qrSize}</span>
      </Button>
    </div>
  );
}
