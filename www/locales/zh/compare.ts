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
  barsNote: "名称后面的横条表示扩展的棋盘数，为对数刻度。",
  figuresTitle: "数据",
  figuresNote:
    "“存储”是同时保存的棋盘数的最大值，“OPEN 峰值”是同时等待扩展的棋盘数的最大值。分支因子是使 b + b² + …（直到解的长度）等于生成棋盘数的 b。† 表示朴素实现的时间，它处理每个棋盘都比优化实现慢。打表的计数是一次性建表的开销，时间则是查表一次的时间。模式库在计时之前就已建好。",
  columns: {
    length: "步数",
    shortest: "最短",
    expanded: "扩展",
    generated: "生成",
    stored: "存储",
    frontier: "OPEN 峰值",
    millis: "时间",
    branching: "分支因子",
  },
  gaveUp: { "time-limit": "超时", "memory-limit": "内存不足", exhausted: "上限内未找到", stuck: "被卡住" },
  comparisonFigures: { race: "赛跑", figures: "数据", chart: "增长曲线", table: "增长表" },
  experiment: {
    title: "工作量怎样增长",
    showAs: "显示方式",
    forms: { chart: "曲线", table: "表格" },
    across: "最短解的步数",
    up: "↑ 平均生成的棋盘数",
    depth: "深度",
    generatedBy: (search) => `${search}：生成`,
    boards: (boards, goal) =>
      `每个数值是 ${boards} 个随机棋盘的平均值，它们到目标 ${goal} 的最短解恰好是该步数。所有这样的棋盘被抽到的机会相同，因此可能重复。`,
    seeds: (last) =>
      `各种搜索使用同一批棋盘，种子从 0 到 ${last}，每个种子一个。要重复这个实验，可用此命令输出深度为 D、种子为 S 的棋盘：`,
    leftOut: (most) => `某种搜索的平均值超过 ${n(most)}，或在某个棋盘上停止之后，更大的深度便不再列出它。`,
    keys: {
      chart: "纵轴为对数刻度。",
      table: "b* 是使 b + b² + …（直到解的长度）等于生成棋盘数的 b。",
    },
    unfinished: (percent) => `未完成：目前已算出 ${percent}% 的数值。可以等待其余部分，也可以保存现有结果。`,
    waiting: "赛跑结束后继续。",
    pause: "暂停",
    resume: "继续",
  },
};

export default words;
