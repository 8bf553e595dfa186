interface LettersProps {
  moves: string;
  side: number;
  /** How many of them are filled in. */
  made?: number;
}

/** Moves as a row of letters. */
export function Letters({ moves, side, made = moves.length }: LettersProps) {
  return (
    <span class={`letters side-${side}`}>
      {Array.from(moves, (letter, index) => (
        <b key={index} data-made={index < made || undefined}>
          {letter}
        </b>
      ))}
    </span>
  );
}
