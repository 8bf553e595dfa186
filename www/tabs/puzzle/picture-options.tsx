// What can be done with the picture on the tiles. The tiles' styles for a picture come with it.

import "./picture-tiles.css";
import { pictures, savePictures } from "../../model/pictures";
import { Button, Checkbox, useApp } from "../../ui";

export function PictureOptions() {
  const { t, player } = useApp();
  const remove = () => savePictures(player.puzzle.entered ? { pieces: undefined, puzzles: [] } : { own: undefined });
  return (
    <div class="spread not-presented">
      <Checkbox
        label={t.entry.showNumbers}
        checked={!pictures.value.hidesNumbers}
        onChange={(isShown) => savePictures({ hidesNumbers: !isShown })}
      />
      <Button onClick={remove}>{t.entry.removePicture}</Button>
    </div>
  );
}
