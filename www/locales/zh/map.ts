// Simplified Chinese. The translation is model-made; `../en/map` is the source, and gives the types.

import type english from "../en/map";
import type { Facts } from "../en/map";
import { CHINESE } from "../grammar";

const { n } = CHINESE;

const facts: Facts = (fromStart, fromGoal, detour) => [
  `距起点 ${fromStart} 步`,
  `距目标 ${fromGoal} 步`,
  detour ? `经过它要多走 ${detour} 步` : "在一条最短解上",
];

const words: typeof english = {
  name: "地图",
  up: "↑ 绕路：经过一个棋盘要多走的步数",
  across: (solutions) => `全部 ${solutions} 条最短解，一步一格 →`,
  drawing: "正在绘制所有棋盘的地图…",
  key: {
    cloud: "每个点是一个棋盘",
    fromStart: "从起点搜索",
    fromGoal: "从目标搜索",
    current: "当前棋盘及其路径",
    now: "现在",
    ways: "所有最短解",
    found: "找到的解",
    answer: "这个解法",
    own: "你的走法",
    wasted: "走远的一步",
  },
  facts,
  toLoad: { mouse: "点击载入", keys: "按回车键载入" },
  keys: "用方向键在点之间移动，按回车键载入棋盘。",
  tooLarge: (cells) => `只有不超过 ${cells} 格的棋盘才有地图`,
  loaded: "已载入棋盘。撤销可返回。",
  failed: "地图未能绘制。",
  describe: ({ rows, solutions, length }) =>
    `全部 ${n(rows.length)} 个棋盘的地图。底边从起点通向目标，上面有 ${n(solutions.length)} 条 ${length} 步的最短解。棋盘越高，经过它绕的路越远。`,
  waves: (boards) => `两端的搜索到达 ${n(boards)} 个棋盘后在底边相遇。`,
  effort: (expanded) => `搜索已扩展 ${n(expanded)} 个棋盘。`,
  here: (...place) => `当前棋盘：${facts(...place).join("，")}。`,
  route: (length, least) =>
    `这条路线共 ${n(length)} 步，${length === least ? "全在底边上" : `比底边多 ${n(length - least)} 步`}。`,
};

export default words;
