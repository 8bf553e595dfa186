import en from "../../locales/en/lesson";
import zh from "../../locales/zh/lesson";
import { useWords } from "../../ui/context";

/** The lesson's words, which are downloaded with this tab alone. */
export const useLessonWords = () => (useWords().language === "zh" ? zh : en);
