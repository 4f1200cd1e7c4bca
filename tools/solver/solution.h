// Reads what solve-moving and solve-placing wrote. Each file is opened when first needed.
#pragma once
#include "tables.h"

/** With more white stones down, placing is searched to the full board. */
constexpr int MOST_TABLED_WHILE_PLACING = 6;

class Solution {
  std::string folder;
  Plane acts[MOST_STONES + 1], waits[MOST_STONES + 1], wins[MOST_STONES + 1], holds[MOST_STONES + 1];

  bool at(Plane* planes, const char* name, Set black, Set white) {
    Plane& plane = planes[count(white)];
    if (!plane.data) plane = Plane::load(folder + name, count(white));
    return plane.at(black, white);
  }

 public:
  explicit Solution(std::string folder) : folder(folder) {}

  /** 1, 0 or -1 for the side that has the turn and the stones `own`. It may be blocked, or within a chain. */
  int moving(Set own, Set other) {
    if (!own || !other) return own ? 1 : -1;
    return at(acts, "/acts-", own, other) ? 1 : -at(waits, "/waits-", other, own);
  }

  /** 1, 0 or -1 for Black. A value beyond `least` or `most` may be given as that bound. */
  int placing(Set black, Set white, int least = -1, int most = 1) {
    Set empty = ALL & ~(black | white | CENTRE);
    if (count(white) <= MOST_TABLED_WHILE_PLACING)
      return at(wins, "/placing-wins-", black, white) + at(holds, "/placing-holds-", black, white) - 1;
    if (count(black) == MOST_STONES) return moving(black, white | empty);
    bool whitePlaces = count(black | white) & 2, oneStoneIsDue = count(black | white) & 1;
    EACH (first, empty)
      EACH (second, oneStoneIsDue ? first : empty & (first - 1)) {
        if (whitePlaces)
          most = std::min(most, placing(black, white | first | second, least, most));
        else
          least = std::max(least, placing(black | first | second, white, least, most));
        if (least >= most) return whitePlaces ? most : least;
      }
    return whitePlaces ? most : least;
  }
};
