// Simplified Chinese. The translation is model-made; `../en/own-board` is the source, and gives the types.

import type english from "../en/own-board";
import { CHINESE, signed } from "../grammar";

const { n } = CHINESE;

const evenOrOdd = (value: number) => (value % 2 ? "奇数" : "偶数");

const words: typeof english = {
  ownBoardIntro: "课程中的三个想法，用在你自己的棋盘上。",
  toLesson: "前往课程",
  parityTitle: "为什么一半的棋盘到不了",
  parityIntro: "逐行读出方块，跳过空格。较大的数排在较小的数前面，就是一个逆序对。",
  parityPicture: "排成一行的方块，每个逆序对上方有一道弧",
  noInversions: "没有逆序对",
  inversions: (pairs) => `${n(pairs)} 个逆序对。`,
  moveToSee: "滑动一个方块，看看数量怎样变化。",
  inversionChange: ({ tile, made, undone }) =>
    made + undone
      ? `方块 ${tile} 越过了 ${made + undone} 个方块：新增 ${made} 个（粗线），消去 ${undone} 个（虚线），变化为 ${signed(made - undone)}。`
      : `方块 ${tile} 横向移动，顺序不变：变化为 0。`,
  inversionChanges: (jumps) =>
    `移动了 ${jumps.length} 个方块：${jumps.map(({ tile, made, undone }) => `方块 ${tile} 带来 ${signed(made - undone)}`).join("，")}。合计变化为 ${signed(jumps.reduce((sum, { made, undone }) => sum + made - undone, 0))}。`,
  parityRule: (jumped, isEvenWidth) =>
    `横向移动不改变顺序。纵向移动让一个方块越过另外 ${jumped} 个，每越过一个就新增或消去一个逆序对。${
      isEvenWidth
        ? "变化量是奇数，但空格的行号（从 0 算起）也变了 1，所以两者之和的奇偶性永远不变。"
        : `所以数量的变化是${jumped === 2 ? " 0 或 2" : "偶数"}，奇偶性永远不变。`
    }`,
  parityVerdict: (own, goal, isEvenWidth) =>
    `这里的${isEvenWidth ? "和" : "数量"}是 ${own}（${evenOrOdd(own)}），目标的是 ${goal}（${evenOrOdd(goal)}），所以${(own - goal) % 2 ? "永远到不了" : "可以到达"}目标。交换两个方块会把一类变成另一类，因此两类一样多。`,
  rankTitle: "棋盘怎样变成一个数",
  rankIntro: "为了一步就答出“这个棋盘见过吗”，搜索用棋盘在全部棋盘排序后的位置作为编号，这就是康托展开。",
  blankCounts: "空格算作什么",
  blankLargest: "空格最大",
  blankZero: "空格为 0",
  rankRows: {
    cell: "格子",
    smaller: "其后更小的个数",
    factorial: "乘以",
    product: "该项",
    rest: "剩余",
    divide: "除以",
    quotient: "商",
    chosen: "格子",
  },
  rankIs: (rank) => `各项之和为 ${n(rank)}。`,
  rankSlot: (slots) => `这就是该棋盘在长度为 ${n(slots)} 的访问数组中的位置。`,
  unrankTitle: "再变回来",
  rank: "编号",
  unrankHelp: "每个商表示从最小的未用值起要跳过几个。余数留给下一个格子。",
  spaceTitle: "整个状态空间",
  spaceSummary: (boards, farthest) => `有 ${n(boards)} 个棋盘能到达这个目标，都不超过 ${farthest} 步。`,
  spaceOwn: (distance, boards) =>
    `这一个需要 ${distance} 步${boards > 1 ? `，另有 ${n(boards - 1)} 个也是如此` : ""}。`,
  spaceOutside: "这一个不在其中。",
  spaceHelp: "按距目标的步数统计的棋盘数。点击一根柱子，即可载入其中一个棋盘。",
  spaceTooLarge: (size, cells) => `这张图需要每个棋盘的距离，而 ${size} 的棋盘多得存不下。它只适用于 ${cells} 格以内。`,
  boardsAt: (boards, distance) => `${distance} 步：${n(boards)} 个局面`,
};

export default words;
