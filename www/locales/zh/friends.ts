// Simplified Chinese. The translation is model-made; `../en/friends` is the source, and gives the types.

import type english from "../en/friends";
import type { Score } from "../en/friends";
import { CHINESE } from "../grammar";

const { n } = CHINESE;

const length = ({ moves, helped }: Score) => `${n(moves.length)} 步${helped ? "（借助了提示）" : ""}`;

const words: typeof english = {
  challenge: "挑战朋友",
  another: "再来一局",
  yourName: "你的名字",
  optional: "可不填",
  you: "你",
  friend: "你的朋友",
  staysHidden: "在朋友完成或放弃之前，你的走法不会显示。",
  untried: "你能解开这个滑块拼图吗？",
  dare: (name, score) => `${name || "我"}用了 ${length(score)}。你能做得更好吗？`,
  shortestIs: (least, isLevel) =>
    isLevel ? "没有更短的走法，所以你最多能打成平手。" : `最短的走法需要 ${n(least)} 步。`,
  hiddenUntilEnd: "在你完成或放弃之前，对方的走法不会显示。",
  damaged: "这个链接里的对局已损坏或缺失，所以无法显示成绩。请让朋友重新发送。你仍然可以玩这个拼图。",
  answered: (name) => `${name}回应了挑战`,
  playInstead: (isAgain) => `你也可以先${isAgain ? "再试一次" : "自己试一试"}。完成之前，走法不会显示。`,
  solvedBefore: (score) => `你之前完成过这一题，用了 ${length(score)}。`,
  spoilt: "上一次答案已经解锁，所以新的一局算作借助了提示。",
  showResult: "查看我的成绩",
  result: (score) => (score.gaveUp ? "放弃了" : length(score)),
  wins: (name) => `${name}赢了。`,
  youWin: "你赢了！",
  draw: "双方打成平手。",
  helpLoses: "没有借助提示的一局胜过借助了提示的一局。",
  watchBoth: "同时观看两局",
  bothGames: "两局对比",
  sendBack: "把成绩发回去",
  reply: (name, score, against) =>
    score.gaveUp
      ? `${name || "我"}放弃了，而你用了 ${length(against)}。`
      : `${name || "我"}用了 ${length(score)}，而你用了 ${length(against)}。`,
  replyCopied: "你的成绩链接已复制，请粘贴到聊天里。",
  bothRoutes: "两局的走法都以线条画在图上。",

  daily: "每日拼图",
  ofDaily: (message) => `这是一道每日拼图。${message}`,
  dailyTarget: (least) => `它最少需要 ${n(least)} 步。`,
  dailyAbout: "每个人拿到的都是这个棋盘，从周一到周日逐日变难。",
  streak: (days) => `你已连续完成 ${n(days)} 天。`,
  comeBack: "明天会有新的拼图。",

  took: (time) => `你用时 ${time}。`,
  newBest: (size, isLength, isTime) =>
    `这是你在 ${size} 上的${isLength && isTime ? "最好成绩和最短用时" : isTime ? "最短用时" : "最好成绩"}。`,
  noRecord: {
    helped: "因为借助了提示，这一局不计入纪录。",
    easy: "这个棋盘一开始就离目标太近，所以不计入纪录。",
  },
  daysSolved: "已完成的每日拼图",
  streakName: "连续天数",
  lastWeek: "最近七天",
  dayState: (date, isSolved) => `${date}：${isSolved ? "已完成" : "未完成"}`,
  playToday: "玩今日拼图",
  head: ["尺寸", "比最短解多出的步数", "最短用时"],
  extra: (extra, isProved) => `${isProved ? "" : "至多 "}${n(extra)}`,
  inGameOf: (made) => `那一局共 ${n(made)} 步`,
  noResults: "不借助提示完成一个打乱的拼图后，该尺寸的最好成绩就会显示在这里。",
  keptHere: "纪录只保存在这个浏览器里，浏览器可能会清除它们。",
  notKept: "这个浏览器不允许 Eight 保存纪录，所以关闭页面后纪录就会丢失。",
  clear: "清除我的纪录",
  clearSure: "这会清除你完成的日期、连续天数和最好成绩，而且无法撤销。",
  clearNow: "确定清除",
  keep: "保留纪录",
};

export default words;
