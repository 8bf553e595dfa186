/** The ready demos. Each is only a link, and `docs/teaching.md` is built on the same ones. */
export const DEMOS = {
  firstLook: "board=2831647x5&goal=snail&view=search",
  judge: "board=23415x768&moves=ullddrurdllurdruldr",
  hardest: "board=8672543x1&view=search&scale=map",
  unsolvable: "board=12345687x&view=why",
  greedy: "board=2x5163478&view=search&algorithm=greedy",
  memory: "board=15,14,1,6/9,11,4,12/x,10,7,3/13,8,5,2&view=search&scale=far",
};
