import type { Draft } from "../../model/draft";
import { keptSignal } from "../../model/kept";

/** The draft outlasts the dialog and a reload, so that a stray tap loses nothing. It goes once it has been used. */
export const keptDraft = keptSignal<Draft | null>("eight-draft-1", null);
