import type english from "../en/export";
import { CHINESE } from "../grammar";

const { n, BLANK_GOES } = CHINESE;

const words: typeof english = {
  what: "导出内容",
  treeChoice: "树",
  tree: "搜索树",
  lists: "OPEN 表与 CLOSED 表",
  moves: "走法",
  preview: "预览",
  expansions: "扩展次数",
  outOf: (all) => `共 ${n(all)} 次`,
  badStep: (all) => `扩展次数应为 0 到 ${n(all)} 的整数。`,
  tooLarge: (most) =>
    `树或表最多只能有 ${n(most)} 个棋盘，而搜索到这一步已经超出。请减少扩展次数，或换一个简单的棋盘。`,
  unwieldy: "这棵树太大，放在一张幻灯片、一页纸或 GIF 里会看不清。SVG 和 TikZ 可以放大查看。",
  useFirst: (steps) => `只取前 ${n(steps)} 次扩展`,
  formats: {
    svg: "保存 SVG",
    png: "保存 PNG",
    tikz: "保存 TikZ",
    gif: "保存 GIF",
    steps: "每步存一张",
    markdown: "保存 Markdown",
    latex: "保存 LaTeX",
    csv: "保存 CSV",
  },
  latexIsEnglish: "LaTeX 文件使用英文，以便在任何环境下直接编译。",
  working: "正在生成文件",
  drawing: (number, all) => `第 ${number} 张，共 ${all} 张`,
  encoding: "正在编码…",
  failed: "无法生成文件。浏览器可能内存不足，或者没有联网。请重试，或保存较小的图。",
  unfinished: "未完成：其中有些搜索仍在运行，或已被取消。",

  titleOf: (search, figure) => `${figure}：${search}`,
  puzzle: (start, goal) => `起点 ${start}，目标 ${goal}（逐行写出，x 为空格）。`,
  search: (name, heuristic, value) =>
    `${name}${value && `，${value} 最小者优先`}。${heuristic && `h 为${heuristic}，不计空格。`}`,
  heuristics: {
    misplaced: "错位方块数",
    manhattan: "曼哈顿距离",
    "linear-conflict": "曼哈顿距离加线性冲突",
    "pattern-db": "模式数据库的估计",
  },
  goalTest: { generated: "棋盘在生成时接受目标测试。", expanded: "棋盘在取出扩展时接受目标测试。" },
  duplicates: {
    seen: "见过的棋盘会被丢弃。",
    reopen: "见过的棋盘会被丢弃，除非它的 g 变小了。",
    closed: "新棋盘只有在已被扩展过时才丢弃，所以同一棋盘可能被扩展两次。",
    visited: "新棋盘只有在已被扩展过时才丢弃。在等待期间已被扩展的棋盘会被跳过。",
    path: "与祖先相同的棋盘会被丢弃。",
    parent: "只丢弃退回上一步的棋盘。",
    none: "不丢弃任何重复的棋盘。",
  },
  turns: "队列较短的一侧先走，每次扩展完整的一层。",
  width: (width) =>
    `每个新棋盘都先保留并加入 OPEN。一层开始扩展时，该层只留下 h 最小的 ${n(width)} 个，其余离开 OPEN；留下的按 h 从小到大扩展。`,
  depthLimit: (limit) => `深度为 ${n(limit)} 的棋盘不再扩展。`,
  rules: (changes) => `${changes.join("。")}。其余均为各算法的默认规则。`,
  counts: (expanded, generated) => `扩展 ${n(expanded)} 个，生成 ${n(generated)} 个。`,
  peakFrontier: (boards) => `OPEN 表最长时有 ${n(boards)} 个棋盘。`,
  fullStop: "。",
  solved: (length) => `${n(length)} 步解出。`,
  gaveUp: (reason) => `已停止：${reason}。`,
  treeKey: {
    always: "灰色棋盘已扩展，圈中数字是扩展顺序。大写字母是棋盘的名字。u、d、l、r 表示空格的去向。",
    dropped: "虚线棋盘已被丢弃：见过、超出上限、未被选中，或后来有了更短的路径。",
    bold: "粗线是解。",
    twoTrees: "目标一侧的树从下往上生长，= 连接两棵树共有的棋盘。",
    rounds: "只画出了本轮的树，编号和名字接续前面各轮。",
    values: { g: "g 是已走的步数。", both: "g 是已走的步数，h 是剩余步数的估计。" },
  },
  listsKey: (value) =>
    `棋盘按生成顺序命名为 A、B、C 等，被丢弃的不命名。OPEN 表中下一个取出的排在最前${value && `，括号内是 ${value} 值`}。`,
  columns: {
    step: "步骤",
    limit: "上限",
    expanded: "扩展",
    name: "名字",
    board: "棋盘",
    parent: "父节点",
    move: "移动",
  },
  movesTitle: (length, solves) => (solves ? `${n(length)} 步的解法` : `已走的 ${n(length)} 步`),
  movesKey: "u、d、l、r 表示空格的去向。刚移动的方块为蓝色。",
  moveStatus: (step, all, letter) => (letter ? `第 ${step} 步，共 ${all} 步：空格向${BLANK_GOES[letter]}。` : "起点。"),
  waves: "有颜色的棋盘是双向 BFS 在默认规则下到达过的。",
};

export default words;
