import { adoptStyles } from "../../../styles/tabs";
import boards from "./boards.css";
import counts from "./counts.css";
import figures from "./figures.css";
import lesson from "./lesson.css";
import listing from "./listing.css";
import numbers from "./numbers.css";
import searches from "./searches.css";
import slides from "./slides.css";

adoptStyles(numbers, lesson, figures, boards, searches, counts, listing, slides);
