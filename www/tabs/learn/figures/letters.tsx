interface LettersProps {
  moves: string;
  side: "start" | "goal";
  /** How many of them are filled in. */
  made?: number;
}

/** Moves as a row of letters. */
export function Letters({ moves, side, made = moves.length }: LettersProps) {
  return (
    <span class={`letters from-${side}`}>
      {Array.from(moves, (letter, index) => (
        <b key={index} data-made={index < made || undefined}>
          {letter}
        </b>
      ))}
    </span>
  );
}
