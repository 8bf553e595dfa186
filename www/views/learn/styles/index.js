import { adoptStyles } from "../../adopt-styles.js";
import figures from "./figures.css";
import lesson from "./lesson.css";
import listing from "./listing.css";
import numbers from "./numbers.css";
import slides from "./slides.css";

adoptStyles(numbers, lesson, figures, listing, slides);
