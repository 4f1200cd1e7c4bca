// Usage: probe FOLDER. Reads 5×5 positions, one a line, and prints win, draw or loss for the side that acts.
#include <iostream>

#include "solution.h"

int main(int argc, char** argv) {
  if (argc < 2) return fputs("Usage: probe FOLDER < POSITIONS\n", stderr), 2;
  Solution solution(argv[1]);
  for (std::string board, player, phase; std::cin >> board >> player >> phase;) {
    Set own = 0, other = 0;
    int square = 20;
    for (char c : board)
      if (c == '/')
        square -= 10;
      else if (c <= '9')
        square += c - '0';
      else
        (c == player[0] ? own : other) |= 1u << square++;
    int value = phase == "place"    ? (player == "b" ? solution.placing(own, other) : -solution.placing(other, own))
                : phase == "remove" ? -solution.moving(other, own)
                                    : solution.moving(own, other);
    std::cout << (value > 0 ? "win" : value < 0 ? "loss" : "draw") << std::endl;
  }
}
