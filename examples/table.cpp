// HDU 1043 by one backward search, which tables every answer.
// Try: c++ -O2 table.cpp && echo 2 3 4 1 5 x 7 6 8 | ./a.out
#include <iostream>
#include <queue>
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

// By rank: a board's distance from the goal, or -1.
using Table = std::vector<int>;

Table make_table() {
  Table distance(BOARDS, -1);
  distance[rank(GOAL)] = 0;
  std::queue<Board> frontier({Board(GOAL)});
  while (!frontier.empty()) {
    const Board board = frontier.front();
    frontier.pop();
    for (const auto& [move, child] : neighbours(board)) {
      if (distance[rank(child)] >= 0) continue;
      distance[rank(child)] = distance[rank(board)] + 1;
      frontier.push(child);
    }
  }
  return distance;
}

std::string look_up(Board board, const Table& distance) {
  if (distance[rank(board)] < 0) return "unsolvable";
  std::string moves;
  while (board != GOAL) {
    for (const auto& [move, child] : neighbours(board)) {
      if (distance[rank(child)] > distance[rank(board)])
        continue;
      moves += move;
      board = child;
      break;
    }
  }
  return moves;
}

int main() {
  const Table table = make_table();
  Board start;
  for (char cell = 0; std::cin >> cell;) {
    start += cell;
    if (start.size() < 9) continue;
    std::cout << look_up(start, table) << '\n';
    start.clear();
  }
}
