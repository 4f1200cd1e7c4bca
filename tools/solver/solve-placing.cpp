// Solves every position of the placing phase on 5×5 under `siga`, from the values of the full boards.
// Usage: solve-placing FOLDER. Writes placing-wins-N and placing-holds-N: whether Black wins, and whether Black does
// not lose.
#include "solution.h"

/** The bits of block `index` in which Black has so many stones. */
Block withStones(int stones, uint32_t index) {
  static const auto masks = [] {
    static Block exactly[INNER + 1] = {};
    for (int inner = 0; inner < 256; inner++) exactly[count(inner)] |= cubeMask(255, inner);
    return exactly;
  }();
  int inner = stones - count(index);
  return inner < 0 || inner > INNER ? Block{} : masks[inner];
}

/** Fills in one set of white stones: first where White places next, then Black's two stones before that. */
void fill(const Plane& plane, const Plane& next, size_t number) {
  thread_local Block *copy = Plane::allocate(0).data, *escapes = Plane::allocate(0).data;
  Set white = classes.least[plane.whites][number], order[SQUARES];
  if (white & CENTRE) return;
  Variables variables(white);
  Block* table = plane.table(number);
  int v = 0, blacks = (plane.whites | 1) + 1;
  EACH (square, variables.free) order[v++] = square;
  // Black reaches its target wherever no stone of White's escapes it.
  variables.clear(escapes);
  EACH (square, variables.free & ~CENTRE) {
    next.copy(white | square, order, copy, square);
    variables.pull<false>(escapes, copy, square, 0, 0);
  }
  for (size_t i = 0; i < variables.blocks(); i++) table[i] = ~escapes[i] & withStones(blacks, i);
  for (int stone = 0; stone < 2 && plane.whites % 2 == 0; stone++) {
    memcpy(copy, table, variables.blocks() * sizeof(Block));
    EACH (square, variables.free & ~CENTRE) variables.pull<true>(table, copy, square, 0, square);
  }
}

int main(int argc, char** argv) {
  if (argc < 2) {
    fputs("Usage: solve-placing FOLDER\n", stderr);
    return 2;
  }
  Solution solution(argv[1]);
  // Once for Black's wins, and once for its wins and draws.
  for (int target : {1, 0}) {
    Plane next = Plane::allocate(MOST_STONES);
    for (Set white : classes.least[MOST_STONES]) {
      Set black = ALL & ~(white | CENTRE);
      if (!(white & CENTRE) && solution.moving(black, white) >= target) next.set(black, white);
    }
    for (int whites = MOST_STONES - 1; whites >= 0; whites--) {
      Plane plane = Plane::allocate(whites);
#pragma omp parallel for schedule(dynamic)
      for (size_t number = 0; number < classes.least[whites].size(); number++) fill(plane, next, number);
      if (whites <= MOST_TABLED_WHILE_PLACING)
        plane.save(argv[1] + std::string(target ? "/placing-wins-" : "/placing-holds-"));
      next.release();
      next = plane;
    }
  }
}
