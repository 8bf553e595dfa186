import { type Position, play, slides } from "#rules";
import { Board } from "../../parts/board/board";
import { useApp } from "../../ui";

interface TilesProps {
  id: string;
  position: Position;
  goal: Position;
  onSlide(letters: string): void;
}

/** Tiles that the reader can slide, apart from the player's game. */
export function Tiles({ onSlide, ...props }: TilesProps) {
  const legal = slides(props.position.text);
  return (
    <Board {...props} slides={legal} onSlide={(letters) => letters && legal.includes(letters) && onSlide(letters)} />
  );
}

/** Tiles whose moves change the board that the chapter is told on. */
export function ExampleTiles(props: Omit<TilesProps, "onSlide">) {
  const { store } = useApp();
  return <Tiles {...props} onSlide={(letters) => store.set({ example: play(props.position.text, letters).text })} />;
}
