// Simplified Chinese. The translation is model-made; `../en/coach` is the source, and gives the types.

import type english from "../en/coach";
import { CHINESE } from "../grammar";

const WAYS = CHINESE.BLANK_GOES;

const words: typeof english = {
  name: "教练",
  stop: "关闭教练",
  showMe: "演示给我看",
  starting: "教练正在查看你的棋盘…",
  piece: (letter) => `图块 ${letter}`,
  markedPiece: "带箭头的图块",
  lines: {
    row: (index, last) => (index === 0 ? "最上面一行" : index === last ? "最下面一行" : `第 ${index + 1} 行`),
    column: (index, last) => (index === 0 ? "最左边一列" : index === last ? "最右边一列" : `第 ${index + 1} 列`),
  },
  workingOn: (line) => `完成${line}`,
  lastSquare: "完成最后四格",
  cell: (row, column) => `标出的格子在第 ${row} 行，第 ${column} 列。`,

  aims: {
    place: (tile) => `把 ${tile} 移到它的位置`,
    park: (tile) => `把 ${tile} 移到角上`,
    lineUp: (first, second, way) => `把 ${second} 移到 ${first} 的${WAYS[way]}边`,
    turn: (first, second) => `把 ${first} 和 ${second} 一起转进去`,
    free: (tile) => `先把 ${tile} 挪开`,
    circle: "把最后三块转到位",
  },
  reasons: {
    method: "你会一次完成一行，完成之后就不再动它。",
    place: "要移动一个方块，先让空格绕过它，到它要去的下一格。把它滑进空格，然后重复。",
    columns: "只剩两行时，先完成其中一行就没有活动的余地了，所以要一列一列地完成。",
    sideways: (first, second) =>
      `这还是两块一起到位的诀窍，只是横了过来。先把 ${first} 放在角上，也就是 ${second} 的位置。`,
    leavePlace: (first, second) =>
      `只要 ${first} 留在自己的位置上，角上就是死胡同，${second} 进不去。所以先把 ${first} 移到角上。之后两块会一起到位。`,
    mirrored: "这两块恰好反过来排好了，这样也同样可行。",
    follow: (first, second, way) =>
      `${first} 已经到位，空格正好在 ${second} 的位置上，只要把 ${second} 向${WAYS[way]}滑就行了。`,
    park: (first, second) =>
      `如果把 ${first} 直接放到位，角上就成了死胡同，${second} 进不去。所以先把 ${first} 放在角上，也就是 ${second} 的位置。之后两块会一起到位。`,
    lineUp: (first, second) => `这时要让 ${first} 留在角上。这样 ${second} 就可以跟着它进去。`,
    turn: (first, second, firstWay, secondWay) =>
      `不要动这两块，把空格移到 ${first} 应在的位置。然后把 ${first} 向${WAYS[firstWay]}滑，再让 ${second} 向${WAYS[secondWay]}跟上。`,
    free: (first, second) =>
      `这两块的顺序反了。把 ${second} 移到标出的格子，必要时可以移动 ${first}。离得这么远，${first} 回到角上时就不会再卡住 ${second}。`,
    circle: "现在只剩下四个格子。让其中的方块一直朝同一个方向转，它们就都会到位。",
  },
  steps: {
    park: (first) => `把 ${first} 放在角上`,
    lineUp: (second) => `让 ${second} 紧挨着它`,
    turn: "两块一起转进去",
  },
  trick: "最后两块的诀窍",

  sentence: (words) => `${words}。`,
  hints: {
    walk: (tile, side) => `空格要先绕到 ${tile} 的${WAYS[side]}边，${tile} 才能滑进去。`,
    advance: (tile) => `这一步让 ${tile} 离标出的格子近了一格。`,
    arrive: (tile) => `这样 ${tile} 就到了标出的格子。`,
    circle: "朝这个方向转更近。",
  },
  broken: (line) => `你已经完成了${line}，现在它被打乱了。你可以撤销，也可以从这里把它修好。`,
  knockedOut: (tile) => `你已经放好了 ${tile}，现在它被移开了。你可以撤销，也可以把它移回去。`,
  shown: "想自己试一试刚才那一段，请按“撤销”。",

  solved: "每个方块都已到位",
  summary: "这就是全部方法：一次完成一行，最后两行则一次完成一列。每一行或每一列的最后两块总是一起到位。",
  notShortest: "这个方法好记，任何尺寸都能用，但它很少是最短的走法。",
};

export default words;
