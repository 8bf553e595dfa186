import type { App } from "../../app/main";
import { explain } from "../../locales/index";
import type { Refusal } from "../../model/problems";
import { refusalIn } from "../../model/problems";
import { h } from "../../ui/dom";
import { errorSlot, onEnter, VERBATIM } from "../../legacy/widgets";

/** What a field does with its text. `read` and `take` throw to refuse it. */
export interface Handling<Value> {
  /** What the field shows when it holds no text of the reader's. */
  present: () => string;
  read: (text: string, signal: AbortSignal) => Value | Promise<Value>;
  take: (value: Value) => void;
  /** Whether it is more than a piece of a board. */
  isWhole?: (value: Value) => boolean;
  /** After Enter or a paste has loaded a puzzle. */
  onEntered?: () => void;
}

/**
 * The Board and Goal fields. Each applies its text on Enter, on paste and on leaving, and keeps text
 * that is refused. Reading may take a moment, so texts are applied in turn.
 */
export function createTextFields({ t, store, player, notices }: App) {
  /** The last text that is waiting for its turn. */
  let pending: Promise<void> | undefined;
  /** Set while a text is applied, since what was typed after it must outlive the puzzle that it makes. */
  let isTaking = false;
  let presses = 0;

  function inTurn(apply: () => Promise<void>) {
    const turn = (pending?.then(apply) ?? apply()).then(() => {
      if (pending === turn) pending = undefined;
    });
    pending = turn;
  }

  function add<Value>(
    name: "board" | "goal",
    { present, read, take, isWhole = () => true, onEntered }: Handling<Value>,
  ) {
    // A text area, because an input would join the rows of a pasted grid.
    const input = h("textarea", { ...VERBATIM, rows: 1, enterkeyhint: "go" });
    const error = errorSlot(input);
    /** The puzzle that was on screen while text was typed and not yet applied. */
    let typedOver: object | undefined;
    let pasted = "";
    const isTyping = () => typedOver === player.game.puzzle;

    function endTyping(refusal?: Refusal) {
      typedOver = undefined;
      const stop = refusal && { playing: false, solving: null };
      store.set({ refusals: { ...store.state.refusals, [name]: refusal }, ...stop });
    }

    /** A whole board that was pasted into other text replaces it. A piece of one goes in at the caret. */
    async function readEither(text: string, paste: string) {
      const { signal } = new AbortController();
      const readAloud = async (part: string) => notices.whileReading(t, read(part, signal), signal);
      const alone = paste && paste !== text ? await readAloud(paste).catch(() => undefined) : undefined;
      return alone !== undefined && isWhole(alone) ? alone : readAloud(text);
    }

    function commit(isEntered = false, paste = "") {
      const text = input.value;
      const isCurrent = () => isTyping() && input.value === text;
      if (!isTyping()) return;
      inTurn(async () => {
        if (!isCurrent()) return;
        if (text === present()) return endTyping();
        const { puzzle } = player.game;
        try {
          const value = await readEither(text, paste);
          if (!isCurrent()) return;
          [typedOver, isTaking] = [undefined, true];
          take(value);
          endTyping();
          if (isEntered && player.game.puzzle !== puzzle) onEntered?.();
        } catch (problem: any) {
          if (isTaking || isCurrent()) endTyping({ text, fault: problem.fault ?? problem, game: player.game });
        } finally {
          isTaking = false;
        }
      });
    }

    function update() {
      if (typedOver && isTaking) typedOver = player.game.puzzle;
      // Or Undo could bring that puzzle back, and what is shown by then would pass for typing.
      if (!isTyping()) typedOver = undefined;
      const refusal = isTyping() ? undefined : refusalIn(store.state, name);
      const text = refusal?.text ?? present();
      if (!isTyping() && input.value !== text) input.value = text;
      const isWaiting = refusal?.fault.code === "goal-size";
      error.show(refusal ? (isWaiting ? t.goalWaits(refusal.fault.goal) : explain(t, refusal.fault)) : "");
    }

    // As in an address bar, what comes next replaces the text. A slip is mended where it is clicked.
    const selectAll = () => input.value === present() && input.selectionStart === input.selectionEnd && input.select();
    input.addEventListener("focus", () => {
      player.pause();
      selectAll();
    });
    input.addEventListener("pointerdown", () => {
      if (document.activeElement !== input) input.addEventListener("click", selectAll, { once: true });
    });
    input.addEventListener("paste", ({ clipboardData }) => {
      const isWriting = isTyping() || input.selectionStart !== input.selectionEnd;
      if (!isWriting) input.select();
      pasted = clipboardData?.getData("text").replaceAll("\r\n", "\n") ?? "";
    });
    input.addEventListener("input", (event) => {
      typedOver = player.game.puzzle;
      update();
      if ((event as InputEvent).inputType === "insertFromPaste") commit(true, pasted);
    });
    input.addEventListener("blur", () => (input.value.trim() ? commit() : endTyping()));
    input.addEventListener("keydown", (event) => event.key === "Escape" && endTyping());
    onEnter(input, () => {
      // Text that was refused only because the reader could not be fetched is worth another try.
      if (refusalIn(store.state, name)?.fault.code === "worker-failed") typedOver = player.game.puzzle;
      commit(true);
    });
    return { input, error, commit, update };
  }

  return {
    add,
    /** @param load Brings another puzzle. It takes its turn among the texts, if any is waiting. */
    afterwards(load: () => void) {
      if (!pending) return load();
      inTurn(async () => {
        isTaking = true;
        load();
        isTaking = false;
      });
    },
    /** Waits for all text to be applied or refused. Of several presses that wait, only the last goes on. */
    async settled() {
      const press = ++presses;
      while (pending) await pending;
      return press === presses;
    },
  };
}
