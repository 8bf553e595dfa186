// The lesson's programs, which are the files in `examples/`.

import astarPy from "../../../examples/astar.py";
import bfsPy from "../../../examples/bfs.py";
import bidirectionalCpp from "../../../examples/bidirectional.cpp";
import bidirectionalPy from "../../../examples/bidirectional.py";
import tableCpp from "../../../examples/table.cpp";
import tablePy from "../../../examples/table.py";

export const SOURCES: Record<string, string> = {
  "bfs.py": bfsPy,
  "bidirectional.py": bidirectionalPy,
  "bidirectional.cpp": bidirectionalCpp,
  "table.py": tablePy,
  "table.cpp": tableCpp,
  "astar.py": astarPy,
};
