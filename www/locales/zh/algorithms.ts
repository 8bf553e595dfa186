// Simplified Chinese. The translation is model-made; `../en/algorithms` is the source, and gives the types.

import type english from "../en/algorithms";

const QUEUES = { start: "起点入队", add: "每个邻居入队" };
const STACKS = { take: "取出栈顶棋盘", add: "每个邻居入栈", ties: "顺序靠前的移动位于栈顶。" };

const words: typeof english = {
  bidirectional: {
    name: "双向广度优先",
    short: "双向 BFS",
    ...QUEUES,
    start: "起点和目标各自入队",
    pick: "选择较短的队列",
    take: "对这一层的每个棋盘：",
    finish: "两侧相遇时停止",
    ties: "队列等长时，起点一侧先走。两侧相遇后，只有目标一侧会做完整层。",
    why: "把两半连起来，就是最短路径",
    meet: (near, far) =>
      `两侧相遇，相距 ${near} + ${far} = ${near + far} 步。不会有更短的：若有不超过 ${near + far - 1} 步的路径，两侧早一层就相遇了。`,
  },
  table: {
    name: "全局打表",
    short: "打表",
    start: "目标入队，距离为 0",
    take: "取出队首棋盘",
    add: "每个邻居入队，距离加 1",
    finish: "沿距离递减的方向走",
    ties: "先进先出。",
    why: "每一步都只是查表，无需再搜索",
  },
  bfs: {
    name: "广度优先",
    short: "BFS",
    ...QUEUES,
    take: "取出队首棋盘",
    ties: "先进先出。",
    why: "更近的棋盘都已先生成，所以不会有更短的",
  },
  dfs: { name: "深度优先", short: "DFS", start: "起点入栈", ...STACKS },
  iddfs: {
    name: "迭代加深",
    short: "迭代加深",
    start: "上限 = 1",
    pick: "起点入栈；下一轮上限加 1",
    ...STACKS,
    cut: "若已到上限则丢弃",
    why: "上一轮没有找到解，所以不会有更短的",
  },
  ucs: { name: "一致代价", short: "一致代价", ...QUEUES, why: "g 更小的棋盘都已先扩展，所以不会有更短的" },
  "hill-climbing": {
    name: "爬山法",
    short: "爬山法",
    start: "从起点出发",
    take: "算出每个邻居的 h",
    add: "走到 h 最小的邻居",
    cut: "若它的 h 并不更小则放弃",
    finish: "到达目标时停止",
    ties: "h 相同时，取顺序靠前的移动。",
  },
  greedy: { name: "贪心最佳优先", short: "贪心", ...QUEUES },
  astar: { name: "A*", short: "A*", ...QUEUES, why: "等待中的棋盘 f 都不更小，而 h 从不高估，所以不会有更短的" },
  idastar: {
    name: "IDA*",
    short: "IDA*",
    start: "上限 = 起点的 h",
    pick: "起点入栈；下一轮上限 = 被丢弃的最小 f",
    ...STACKS,
    cut: "若 f > 上限则丢弃",
    why: "更低的上限内都没有解，而 h 从不高估，所以不会有更短的",
  },
  mm: {
    name: "双向 A*（MM）",
    short: "MM",
    ...QUEUES,
    start: "起点和目标各自入队",
    finish: "两侧已相遇且步数不超过最小的 f 时停止",
    ties: "两侧相同时，起点一侧先走。",
    why: "两侧都没有扩展过中点之外的棋盘，也不会有更短的",
    meet: (near, far) =>
      `最好的相遇是 ${near} + ${far} = ${near + far} 步。不会有更短的：等待中的棋盘 f 都不小于 ${near + far}。`,
  },
  beam: {
    name: "束搜索",
    short: "束搜索",
    start: "起点是第一层",
    take: "对每个保留的棋盘：",
    add: "把每个相邻棋盘放入下一层",
    ties: "h 相同时，保留先生成的棋盘。",
  },
  quick: { name: "逐行还原", short: "逐行还原" },
};

export default words;
