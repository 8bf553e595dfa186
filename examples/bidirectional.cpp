// HDU 1043 by breadth-first search from both ends.
// Try: c++ -O2 bidirectional.cpp && echo 2 3 4 1 5 x 7 6 8 | ./a.out
#include <array>
#include <deque>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

using Board = std::string;
constexpr const char* GOAL = "12345678x";
constexpr int BOARDS = 362880;  // 9!

// The Cantor rank. As a letter, the blank is the largest.
int rank(const Board& board) {
  int sum = 0;
  for (int cell = 0; cell < 9; cell++) {
    sum *= 9 - cell;
    for (int later = cell + 1; later < 9; later++)
      if (board[later] < board[cell]) sum++;
  }
  return sum;
}

auto neighbours(const Board& board) {
  std::vector<std::pair<char, Board>> found;
  const auto blank = board.find('x');
  const auto add = [&](char move, std::size_t cell) {
    Board child = board;
    std::swap(child[blank], child[cell]);
    found.emplace_back(move, child);
  };
  if (blank >= 3) add('u', blank - 3);
  if (blank < 6) add('d', blank + 3);
  if (blank % 3 > 0) add('l', blank - 1);
  if (blank % 3 < 2) add('r', blank + 1);
  return found;
}

bool is_solvable(const Board& board) {
  int inversions = 0;
  for (int cell = 0; cell < 9; cell++)
    for (int later = cell + 1; later < 9; later++)
      if (board[cell] != 'x' && board[later] < board[cell])
        inversions++;
  return inversions % 2 == 0;
}

char invert(char move) {
  return "durl"[std::string("udlr").find(move)];
}

// By rank: the move that led to a board, '.' at the side's own
// end, or 0 if it has not been seen.
using Seen = std::vector<char>;
using Queue = std::deque<Board>;

// The moves from a board back to the end that reached it.
std::string way_back(Board board, const Seen& seen) {
  std::string moves;
  while (seen[rank(board)] != '.') {
    moves += invert(seen[rank(board)]);
    for (const auto& [move, parent] : neighbours(board))
      if (move == moves.back()) board = parent;
  }
  return moves;
}

std::string search(const Board& start) {
  std::array<Seen, 2> seen{Seen(BOARDS), Seen(BOARDS)};
  seen[0][rank(start)] = seen[1][rank(GOAL)] = '.';
  std::array<Queue, 2> queues{Queue{start}, Queue{GOAL}};
  while (true) {
    for (const Board& met : queues[0]) {
      if (seen[1][rank(met)] == 0) continue;
      std::string forward;
      for (const char move : way_back(met, seen[0]))
        forward.insert(0, 1, invert(move));
      return forward + way_back(met, seen[1]);
    }
    const std::size_t side =
        queues[1].size() < queues[0].size() ? 1 : 0;
    Queue& frontier = queues[side];
    // Always a whole layer.
    for (auto left = frontier.size(); left > 0; left--) {
      const Board board = frontier.front();
      frontier.pop_front();
      for (const auto& [move, child] : neighbours(board)) {
        if (seen[side][rank(child)] != 0) continue;
        seen[side][rank(child)] = move;
        frontier.push_back(child);
      }
    }
  }
}

int main() {
  Board start;
  for (char cell = 0; std::cin >> cell;) {
    start += cell;
    if (start.size() < 9) continue;
    std::cout << (is_solvable(start) ? search(start) : "unsolvable")
              << '\n';
    start.clear();
  }
}
