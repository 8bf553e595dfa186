// The words of the tabs and dialogs that are fetched when first opened.

import coach from "./coach";
import compare from "./compare";
import entry from "./entry";
import exercises from "./exercises";
import saving from "./export";
import friends from "./friends";
import lab from "./lab";
import laterFaults from "./later-faults";
import map from "./map";
import search from "./search";
import share from "./share";

export default { ...search, ...compare, ...exercises, ...share, coach, entry, friends, lab, laterFaults, map, saving };
