// Simplified Chinese. The translation is model-made; `../en/first-screen` is the source, and gives the types.

import type english from "../en/first-screen";
import { CHINESE, numbersIn } from "../grammar";

const { n, BLANK_GOES } = CHINESE;

const TILE_GOES: Record<string, string> = { u: "下", d: "上", l: "右", r: "左" };

/** The solver says in English what a value may be. Names stay as they are typed. */
const allowed = (text: string) =>
  text
    .replace(/^at most (\d+) boards$/, "至多 $1 个棋盘")
    .replace(/^at most (\d+) characters$/, "至多 $1 个字符")
    .replace("u, d, l and r once each", "u、d、l、r 各一次")
    .replace(" or a board", " 或一个棋盘")
    .replace(" to ", " 到 ")
    .replaceAll(", ", "、");

const words: typeof english = {
  language: "zh",
  tag: "zh-Hans",
  otherLanguage: "English",
  title: "Eight：滑块拼图求解器",
  number: n,
  compact: numbersIn("zh-CN", { notation: "compact" }),
  time: (millis) =>
    millis < 1
      ? `${Math.ceil(millis * 1000)} 微秒`
      : millis < 1000
        ? `${millis.toFixed(millis < 10 ? 1 : 0)} 毫秒`
        : `${(millis / 1000).toFixed(1)} 秒`,

  tabs: "视图",
  tabNames: { puzzle: "谜题", algorithms: "算法", learn: "学习", exercises: "练习" },
  present: "演示",
  leavePresent: "退出演示",
  share: "分享",
  close: "关闭",
  cancel: "取消",
  cancelled: "已取消。",
  reload: "刷新",
  yes: "是",
  no: "否",
  newRelease: "Eight 的新版本已就绪。",

  puzzle: "拼图",
  setUp: "设置",
  gridName: (rows, columns) => `方块，${rows} 行 ${columns} 列。用方向键滑动方块。`,
  tileName: (number, row, column) => `${number || "空格"}，第 ${row} 行，第 ${column} 列`,
  blank: "空格",
  solve: "求解",
  shuffle: "打乱",
  hint: "提示",
  enterPuzzle: "输入拼图",
  teachMe: "教我怎么解",
  todaysPuzzle: "今日拼图",
  myRecords: "我的纪录",
  undo: "撤销",
  redo: "重做",
  nothingToUndo: "没有可撤销的步骤",
  nothingToRedo: "没有可重做的步骤",
  challengeEnded: "挑战已结束。撤销即可恢复。",
  start: "起点",
  board: "棋盘",
  goal: "目标",
  size: "大小",
  preset: "预设",
  presets: { last: "空格在后", first: "空格在前", snail: "螺旋" },
  custom: "自定义",
  reading: "正在读取…",
  moreOptions: "更多选项",
  shuffleDistance: "打乱后距目标的步数",
  anyDistance: "任意",
  showMeter: "显示剩余步数",
  backToList: "回到棋盘列表",
  savePicture: "保存图片…",
  openFile: "打开文件…",
  cannotShuffle: (reason) => `${reason}请在“更多选项”中修改步数。`,
  goalWaits: (size) => `这个目标是 ${size} 的，输入 ${size} 的棋盘后即会采用。`,
  goalGaveWay: (size) => `原目标是 ${size} 的，现已改为“空格在后”。`,
  slide: (tiles, letter) => `把 ${tiles} 向${TILE_GOES[letter]}滑`,
  mayNotBeShortest: "（这种走法未必最短）",
  renumbered: (missing) => `你的拼图没有 ${missing}。在下面的输入栏和其他标签页里，比它大的数字都会减一。`,
  meter: (left, helped) => `还剩 ${left} 步。${helped === undefined ? "" : helped ? "这步更近了。" : "这步走远了。"}`,
  meterTooLarge: (cells) => `剩余步数只适用于 ${cells} 格以内的棋盘。`,

  moves: "步骤",
  play: "播放",
  pause: "暂停",
  toStart: "回到开头",
  toEnd: "跳到结尾",
  stepBack: "上一步",
  stepForward: "下一步",
  layerBack: "上一层",
  layerForward: "下一层",
  atStart: "已在开头",
  atEnd: "已在结尾",
  scrub: "进度",
  speed: "速度",
  stepOf: (step, last) => `第 ${n(step)} 步，共 ${n(last)} 步`,
  moveName: (number, letter, wasted) => `第 ${number} 步：${letter}${wasted ? "，走远了" : ""}`,
  moveSentence: (at, total, letter, number) =>
    `${n(at)} / ${n(total)}：空格向${BLANK_GOES[letter]}，即方块 ${number} 向${TILE_GOES[letter]}滑`,
  listKey: (at, total, asTiles) =>
    `${n(at)} / ${n(total)}：${asTiles ? "每个数字是要滑动的方块" : "每个字母表示空格的去向"}`,
  astray: (length, button) => `已偏离解法 ${n(length)} 步。“${button}”可回到解法，“求解”则从这里继续。`,
  notation: "步骤的写法",
  notations: { letters: "字母", tiles: "方块编号" },
  earlierMoves: "前面的步骤",
  laterMoves: "后面的步骤",
  answerDone: "最后一步已走完。",
  closeAnswer: "关闭解法",
  export: "导出",
  copyMoves: "复制步骤",
  copied: "已复制",
  copyRefused: (text) => `浏览器不允许复制。请选中文字后手动复制。${text}`,

  invitation: "你能到达目标吗？",
  invitationText: (isSure) => `自己试一试，或按“求解”观看${isSure ? "最短" : "较短"}的走法。`,
  help: [
    "点击或滑动方块，也可以用方向键推动。橙色标记表示它已归位。",
    "要解手里的拼图，请按“输入拼图”。可以逐个点出数字，也可以拍一张照片。",
    "打开“学习”，看计算机怎样找到最短走法。",
  ],
  answerWaits: "答案先藏着，按前进键就会显示。",
  alreadySolved: "所有方块都已归位",
  shuffleNext: "按“打乱”开始新的一局。",
  moveCount: (length) => `${n(length)} 步`,
  shortest: (length) => `${n(length)} 步，已是最短`,
  oneOf: (solutions, number) => (solutions > 1 ? `${solutions} 条最短解中的第 ${number} 条` : "唯一的最短解"),
  playAnother: "换一条播放",
  notShortest: (length) => `${n(length)} 步，不是最短`,
  bounded: (length, bound) => `${n(length)} 步；不会少于 ${n(bound)} 步`,
  movesAndSteps: "每滑动一个方块算一步，所以一次推动可能是好几步。",
  startsAfter: (length) => `它从你走了 ${n(length)} 步后的局面开始。`,
  notTaken: { board: "输入的棋盘尚未载入", goal: "输入的目标尚未采用" },
  notTakenText: "请看输入框下的说明。清空输入框即可继续当前的拼图。",
  yourMoves: (length) => `已走 ${n(length)} 步`,
  movesToReplay: (length) => `有 ${n(length)} 步可以回放`,
  perfect: (length) => `${n(length)} 步完成，不可能更少了！`,
  solvedIn: (length, least) => `${n(length)} 步完成${least === undefined ? "" : `，最短为 ${least} 步`}`,
  solvedWithHelp: (length, least) =>
    `借助提示，${n(length)} 步完成${least === undefined || least === length ? "" : `，最短为 ${least} 步`}`,
  against: (length, least) => `这种走法共 ${n(length)} 步，最短为 ${n(least)} 步。`,
  review: (wasted) => `有 ${n(wasted)} 步走远了，每次多花两步。点击标出的步骤即可查看。`,
  showShortest: "观看最短解",
  findShorter: "寻找最短解",
  challenge: (length) => `挑战：用${length === undefined ? "尽量少的步数" : ` ${length} 步`}到达目标`,
  challengeProgress: (made) => (made ? `你已走了 ${n(made)} 步。` : "完成或放弃之前，答案不会显示。"),
  hiddenInChallenge: "挑战结束前，此处不会显示",
  backToChallenge: "回到挑战",
  giveUp: "放弃",
  unsolvable: "这个棋盘无解",
  unsolvableText: "无论怎样移动，它都到不了这个目标。所有棋盘中有一半如此。",
  checkTyping: "如果是照着实物输入的，请检查是否有两个方块写反了。",
  checkTiles: "核对方块",
  reachable: (name) => `它可以到达目标“${name}”。`,
  useGoal: (name) => `改用目标“${name}”`,
  swapTiles: (one, other) => `交换 ${one} 和 ${other} 来修复`,
  seeWhy: "查看原因",
  searching: "正在寻找最短解…",
  preparing: "正在准备…",
  searchProgress: (bound, boards) => `${bound ? `至少需要 ${bound} 步。` : ""}已搜索 ${n(boards)} 个棋盘。`,
  stopped: {
    "time-limit": "搜索已达时间上限",
    "memory-limit": "搜索已达内存上限",
    exhausted: "搜索已没有可扩展的棋盘",
  },
  playBest: "播放这个解法",
  searchWithoutLimit: "不限时搜索",

  downloadFailed: "Eight 的一部分未能下载。请检查网络后刷新。",
  unexpected: (detail) => `出错了：${detail}`,
  placed: (text, line, column) => `${text}（${line > 1 ? `第 ${line} 行，` : ""}第 ${column} 个字符）`,
  badLink: (key, reason) => `已忽略链接中的“${key}”。${reason}`,
  undecoded: (line) => `第 ${line} 行的文字未能读出，可能因此漏掉了“目标”等标签。请把文件另存为 UTF-8。`,
  faults: {
    "bad-size": ({ text }) => `“${text.replace("cells", "格")}”不是 2x2 到 16x16 之间的大小。`,
    "goal-size": ({ goal, board }) => `目标是 ${goal}，但棋盘是 ${board}。`,
    "link-too-long": ({ limit }) => `链接最多 ${n(limit)} 个字符。`,
    "bad-move": ({ text }) => `“${text}”不是一种移动。请用 u、d、l 和 r。`,
    "illegal-move": ({ number, letter }) => `第 ${number} 步（${letter}）会让空格走出棋盘。`,
    "bad-value": ({ value, expected }) => `不能是“${value}”。请用 ${allowed(expected)}。`,
    "too-large": ({ size, limit }) => `只适用于 ${limit} 格以内。${size} 的局面太多了。`,
    "out-of-memory": () => "内存不足，无法建立距离表。请关闭其他标签页后重新加载。",
    "too-far": ({ length, farthest }) => `没有距这个目标 ${n(length)} 步的棋盘，最远为 ${farthest} 步。`,
    "scramble-too-long": ({ length, size }) => `没有找到确定距目标 ${n(length)} 步的 ${size} 棋盘。请减少步数。`,
    "not-a-number": ({ text }) => `“${text}”不是这里可用的数字。`,
    "input-too-large": () => "网页最多读取 4 MB。eight 命令可以读取任意大小的文件。",
    "worker-failed": () => "求解器意外停止，或未能下载。请重试。",
  },
};

export default words;
