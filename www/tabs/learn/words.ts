import en from "../../locales/en/lesson";
import zh from "../../locales/zh/lesson";
import { useApp } from "../../ui";

/** Adds the lesson's own words, which are downloaded with this tab alone. `words` are those of its figures. */
export function useLesson() {
  const app = useApp();
  const say = app.t.language === "zh" ? zh : en;
  return { ...app, say, words: say.figures };
}
