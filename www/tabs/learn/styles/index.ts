// biome-ignore-all assist/source/organizeImports: the order of these matters
import "./numbers.css";
import "./lesson.css";
import "./figures.css";
import "./boards.css";
import "./searches.css";
import "./counts.css";
import "./listing.css";
import "./slides.css";
