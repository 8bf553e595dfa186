import "./button.css";
import type { ButtonHTMLAttributes } from "preact";

const ICONS = {
  first: "M6 5v14M18 6l-8 6 8 6z",
  back: "M15 6l-7 6 7 6",
  forward: "M9 6l7 6-7 6",
  last: "M18 5v14M6 6l8 6-8 6z",
  layerBack: "M12 6l-6 6 6 6M19 6l-6 6 6 6",
  layerForward: "M12 6l6 6-6 6M5 6l6 6-6 6",
  up: "M6 15l6-7 6 7",
  down: "M6 9l6 7 6-7",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-2",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h2",
  again: "M5 4v5h5M5.5 9A7.5 7.5 0 1 1 4.7 13.5",
  plus: "M5 12h14M12 5v14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  follow: "M12 2v4M12 18v4M2 12h4M18 12h4M12 6a6 6 0 100 12 6 6 0 000-12z",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  save: "M12 4v11M7 11l5 5 5-5M5 20h14",
  erase: "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6",
  close: "M6 6l12 12M18 6L6 18",
};

interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "onClick"> {
  onClick(event: MouseEvent): unknown;
  /** The reason why it cannot be pressed. It then keeps the focus, and gives the reason as its tooltip. */
  blocked?: string | false;
  /** Whether the second half of a double click is passed over, because it would undo or repeat the first. */
  once?: boolean;
}

export function Button({ onClick, blocked, once, title, ...attributes }: ButtonProps) {
  function press(event: MouseEvent) {
    if (!blocked && !(once && event.detail === 2)) onClick(event);
  }
  return (
    <button
      type="button"
      aria-disabled={blocked ? true : undefined}
      {...attributes}
      title={blocked || title}
      onClick={press}
    />
  );
}

export function Icon({ name }: { name: keyof typeof ICONS }) {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

export function IconButton({ icon, name, ...props }: ButtonProps & { icon: keyof typeof ICONS; name: string }) {
  return (
    <Button aria-label={name} title={name} {...props} class={`icon ${props.class ?? ""}`}>
      <Icon name={icon} />
    </Button>
  );
}

interface SegmentsProps<Value extends string> {
  name: string;
  labels: Record<Value, string>;
  value: string;
  onChoose(value: NoInfer<Value>): unknown;
  /** An option that cannot be had. It still calls `onChoose`, which should say why. */
  dimmed?: NoInfer<Value>;
  class?: string;
}

/** A row of buttons of which one is pressed. */
export function Segments<Value extends string>({ name, labels, value, onChoose, ...props }: SegmentsProps<Value>) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be laid out as a plain row in older browsers
    <div class={`segments ${props.class ?? ""}`} role="group" aria-label={name}>
      {(Object.keys(labels) as Value[]).map((option) => (
        <Button
          key={option}
          aria-pressed={option === value}
          aria-disabled={option === props.dimmed || undefined}
          onClick={() => onChoose(option)}
        >
          {labels[option]}
        </Button>
      ))}
    </div>
  );
}
