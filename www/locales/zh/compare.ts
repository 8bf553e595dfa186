// Simplified Chinese. The translation is model-made; `../en/compare` is the source, and gives the types.

import type english from "../en/compare";
import { CHINESE } from "../grammar";

const { n } = CHINESE;

const words: typeof english = {
  shortHeuristics: { misplaced: "错位数", manhattan: "曼哈顿", "linear-conflict": "线性冲突", "pattern-db": "模式库" },
  raceTitle: "赛跑：扩展的棋盘数",
  showAll: "显示全部算法",
  showFewer: "只显示五个",
  mapsNote:
    "每个棋盘是一个点。起点在左下，目标在右下；棋盘越高，经过它绕的路越远。所有搜索按同一个越走越快的时钟扩展棋盘。",
  savedMapsNote: "起点在左下，目标在右下。棋盘越高，经过它绕的路越远。",
  expandedCount: (boards, isPartial) => `已扩展 ${n(boards)} 个${isPartial ? "（未全部画出）" : ""}`,
  raceLength: (length, least) => `${n(length)} 步，${length === least ? "最短" : `多 ${n(length - least)} 步`}`,
  raceAgain: "再跑一次",
  raceNote: (seconds) =>
    `对数刻度，条越短越好。✓ 保证最短，≈ 不作保证，✕ 没有找到解：被卡住、达到上限或超过 ${seconds} 秒。`,
  figuresTitle: "数据",
  figuresNote:
    "打表的计数是一次性建表的开销，时间则是查表一次的时间。模式库在计时之前就已建好。† 是朴素实现的全部时间，它处理每个棋盘都比优化实现慢。分支因子是使 b + b² + …（直到解的长度）等于生成棋盘数的 b。",
  columns: {
    length: "步数",
    shortest: "最短",
    expanded: "扩展",
    generated: "生成",
    stored: "存储",
    millis: "时间",
    branching: "分支因子",
  },
  gaveUp: { "time-limit": "超时", "memory-limit": "内存不足", exhausted: "上限内未找到", stuck: "被卡住" },
  growthTitle: "工作量怎样增长",
  growthNote: (boards) =>
    `扩展的棋盘数，对数刻度：每个深度取 ${boards} 个固定种子的 3×3 棋盘在默认规则下的平均值，由你的浏览器即时算出。`,
  savedGrowthNote: (boards, goal) =>
    `每个深度取 ${boards} 个固定种子棋盘的平均值，目标为 ${goal}，各算法使用默认规则。对数刻度。`,
  solutionDepth: "最短解的步数",
  meanExpanded: "↑ 平均扩展的棋盘数",
  experiment: {
    title: "经典实验",
    help: (boards) => `各深度生成的棋盘数与有效分支因子 b*：按上方所选的规则，取 ${boards} 个固定种子棋盘的平均值。`,
    run: "运行实验",
    depth: "深度",
    generated: "生成",
    boards: (boards, goal) =>
      `每个深度取 ${boards} 个固定种子棋盘的平均值，目标为 ${goal}。较浅的深度棋盘不足，会有重复。`,
    key: (most) =>
      `b* 是使 b + b² + …（直到解的长度）等于生成棋盘数的 b。某种搜索的平均值超过 ${n(most)}，或在某个棋盘上停止之后，便不再列出（–）。`,
  },
};

export default words;
