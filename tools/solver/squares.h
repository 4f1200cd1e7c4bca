// Sets of squares on the 5×5 board, their symmetries, and the rules on them. Bit 5 * rank + file is a square.
#pragma once
#include <immintrin.h>

#include <algorithm>
#include <cstdint>
#include <vector>

using Set = uint32_t;
constexpr int SQUARES = 25, MOST_STONES = 12, SYMMETRIES = 8;
constexpr Set ALL = (1u << SQUARES) - 1, FIRST_FILE = ALL / 31, LAST_FILE = FIRST_FILE << 4, CENTRE = 1u << 12;

inline int count(Set set) { return __builtin_popcount(set); }
inline Set lowest(Set set) { return set & -set; }

/** Loops over the squares of a set, each as a set of one. */
#define EACH(square, set) for (Set square##s = (set), square; (square = lowest(square##s)); square##s ^= square)
#define EACH_NONEMPTY_SUBSET(subset, set) \
  for (Set subset##Of = (set), subset = subset##Of; subset; subset = (subset - 1) & subset##Of)

/** Shifts a set by one square. Directions 0 to 3 are right, left, up and down; `direction ^ 1` is the opposite one. */
inline Set go(Set set, int direction) {
  if (direction == 0) return (set & ~LAST_FILE) << 1;
  if (direction == 1) return (set & ~FIRST_FILE) >> 1;
  return direction == 2 ? (set << 5) & ALL : set >> 5;
}

inline Set around(Set set) { return go(set, 0) | go(set, 1) | go(set, 2) | go(set, 3); }

/** The squares next to `to` that have one of `own` behind them. */
inline Set trapped(Set to, Set own) {
  Set squares = 0;
  for (int d = 0; d < 4; d++) squares |= go(to, d) & go(own, d ^ 1);
  return squares;
}

/** The squares on which a step of `own` captures. */
inline Set landings(Set own, Set other) {
  Set squares = 0;
  for (int d = 0; d < 4; d++) squares |= go(go(own, d) & other, d);
  return squares & ~(own | other) & around(own);
}

/** The squares to which `own` can step. */
inline Set destinations(Set own, Set other) { return around(own) & ~(own | other); }

/** Mirrors and turns a set, by looking up its two halves of 13 bits. */
class Symmetries {
  Set halves[SYMMETRIES][2][1 << 13] = {};

 public:
  Symmetries() {
    for (int s = 0; s < SYMMETRIES; s++)
      for (int square = 0; square < SQUARES; square++) {
        int file = s & 1 ? 4 - square % 5 : square % 5, rank = s & 2 ? 4 - square / 5 : square / 5;
        if (s & 4) std::swap(file, rank);
        for (int bits = 0; bits < 1 << 13; bits++)
          if (bits >> square % 13 & 1) halves[s][square / 13][bits] |= 1u << (5 * rank + file);
      }
  }
  Set operator()(int symmetry, Set set) const {
    return halves[symmetry][0][set & 8191] | halves[symmetry][1][set >> 13];
  }
};
inline const Symmetries reflect;

/** Numbers the sets of up to twelve squares, one number for each class of mirror images. */
struct Classes {
  /** The least set of each class, by the number of squares. */
  std::vector<Set> least[MOST_STONES + 1];
  /** Eight times a set's number, plus the symmetry that takes it to the least set. */
  std::vector<uint32_t> entry = std::vector<uint32_t>(ALL + 1);

  Classes() {
    for (Set set = 0; set <= ALL; set++) {
      if (count(set) > MOST_STONES) continue;
      int best = 0;
      for (int s = 1; s < SYMMETRIES; s++)
        if (reflect(s, set) < reflect(best, set)) best = s;
      if (best) {
        entry[set] = entry[reflect(best, set)] + best;
      } else {
        entry[set] = 8 * least[count(set)].size();
        least[count(set)].push_back(set);
      }
    }
  }
};
inline const Classes classes;
