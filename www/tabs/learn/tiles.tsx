import { useId } from "preact/hooks";
import { type Position, play, slides } from "#rules";
import { Board } from "../../parts/board/board";
import { useApp } from "../../ui";

interface TilesProps {
  position: Position;
  goal: Position;
  onSlide(letters: string): void;
}

/** Tiles that the reader can slide, apart from the player's game. */
export function Tiles({ onSlide, ...props }: TilesProps) {
  const legal = slides(props.position.text);
  const slide = (letters: string) => letters && legal.includes(letters) && onSlide(letters);
  return <Board {...props} id={useId()} slides={legal} onSlide={slide} />;
}

/** Tiles whose moves change the board that the chapter is told on. */
export function ExampleTiles(props: Omit<TilesProps, "onSlide">) {
  const { store } = useApp();
  return <Tiles {...props} onSlide={(letters) => store.set({ example: play(props.position.text, letters).text })} />;
}
