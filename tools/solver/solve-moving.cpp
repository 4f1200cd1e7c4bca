// Solves every position of the moving phase on 5×5 under `siga`, with no limit on quiet steps.
// Usage: solve-moving FOLDER [MOST_WHITE_STONES]. Writes acts-N and waits-N for N white stones: whether Black
// wins when Black has the turn, and when White has it. Swapping the colours gives White's wins; the rest are draws.
#include <ctime>

#include "tables.h"

/** A position that was just found to be Black's win. */
struct Found {
  Set black, white : 25, blackActs : 1;
};
using Founds = std::vector<Found>;

// For the present number of white stones: Black has the turn; White has it; White has just captured.
Plane acts, waits, afterWhiteCapture;
// For fewer white stones.
Plane afterBlackCapture[MOST_STONES + 1], actsWithOneFewer;

/** Tables that one thread works in, each large enough for any set of white stones. */
struct Scratch {
  Block* copy = Plane::allocate(0).data;
  Block* quiet = Plane::allocate(0).data;
  Block* sharp = Plane::allocate(0).data;
  Block* captures = Plane::allocate(0).data;
};
thread_local Scratch scratch;

/** The bits of block `index` in which Black has one to twelve stones. */
Block possible(uint32_t index) {
  static const auto masks = [] {
    static Block atMost[SQUARES + 1] = {};
    for (int outer = 0; outer <= SQUARES; outer++)
      for (int inner = 0; inner < 256; inner++)
        if (outer + inner && outer + count(inner) <= MOST_STONES) atMost[outer] |= cubeMask(255, inner);
    return atMost;
  }();
  return masks[count(index)];
}

/** Leaves in `table` the positions in which Black has a capturing step. */
void markBlackCaptures(Set white, Block* table) {
  Variables variables(white);
  variables.clear(table);
  for (int d = 0; d < 4; d++)
    EACH (to, go(go(variables.free, d ^ 1) & white, d ^ 1) & variables.free) {
      Set anvil = go(go(to, d), d);
      EACH (from, around(to) & variables.free) variables.fill(table, to | from | anvil, from | anvil);
    }
}

/** The squares behind the white stones `victims`, seen from `to`. */
Set behind(Set to, Set victims) {
  Set squares = 0;
  for (int d = 0; d < 4; d++) squares |= go(go(to, d) & victims, d);
  return squares;
}

/** Settles the positions in which Black must capture or is blocked, which depend on fewer white stones alone. */
void settleForced(size_t number) {
  Set white = classes.least[acts.whites][number], order[SQUARES];
  Variables variables(white);
  Block* table = acts.table(number);
  std::vector<std::pair<Set, Set>> captures;
  EACH (to, variables.free)
    EACH_NONEMPTY_SUBSET (victims, trapped(to, variables.free) & white)
      if (around(to) & variables.free) captures.push_back({victims, to});
  std::sort(captures.begin(), captures.end());
  Set copied = 0;
  for (auto [victims, to] : captures) {
    if (victims != copied) {
      int v = 0;
      EACH (square, variables.free) order[v++] = square;
      EACH (square, victims) order[v++] = square;
      afterBlackCapture[count(white ^ victims)].copy(white ^ victims, order, scratch.copy);
      copied = victims;
    }
    Set anvils = behind(to, trapped(to, variables.free) & white);
    EACH (from, around(to) & variables.free)
      variables.pull<true>(table, scratch.copy, to | from | anvils, from | behind(to, victims), to | from);
  }
  for (size_t i = 0; i < variables.blocks(); i++) table[i] &= possible(i);

  // Black is blocked when it fills whole regions of the free squares.
  std::vector<Set> unions{0};
  for (Set left = variables.free; left;) {
    Set region = lowest(left);
    while (around(region) & left & ~region) region |= around(region) & left;
    left ^= region;
    for (size_t i = 0, known = unions.size(); i < known; i++)
      if (count(unions[i] | region) <= MOST_STONES) unions.push_back(unions[i] | region);
  }
  for (Set black : unions) {
    bool wins = black;
    EACH (stone, around(black) & white) wins = wins && actsWithOneFewer.at(black, white ^ stone);
    if (wins) acts.set(black, white);
  }
}

/** Adds `wins` to a block, counts the new ones, and lists them while they are few. */
inline size_t note(Block& block, Block wins, uint32_t index, Set white, bool blackActs, Founds& found, size_t few) {
  Block added = wins & ~block;
  if (_mm256_testz_si256(added, added)) return 0;
  block |= added;
  size_t total = 0;
  for (int word = 0; word < 4; word++) {
    total += __builtin_popcountll(added[word]);
    for (uint64_t bits = added[word]; bits && found.size() < few; bits &= bits - 1)
      found.push_back({_pdep_u32(index << INNER | word << 6 | __builtin_ctzll(bits), ~white), white, blackActs});
  }
  return total;
}

/** Looks one turn ahead from every position of one set of white stones, and returns how many wins are new. */
size_t sweep(size_t number, Founds& found, size_t few) {
  Set white = classes.least[acts.whites][number], order[SQUARES], exits = around(white) & ~white;
  Variables variables(white);
  auto [copy, quiet, sharp, captures] = scratch;
  Block *acting = acts.table(number), *waiting = waits.table(number), *after = afterWhiteCapture.table(number);

  // `quiet` and `sharp` collect the positions in which White has a step, or a capture, that is not known to lose.
  for (Block* table : {quiet, sharp, captures}) variables.clear(table);
  EACH (to, exits)
    EACH (from, around(to) & white) {
      int v = 0;
      EACH (square, variables.free) order[v++] = square == to ? from : square;
      acts.copy(white ^ from ^ to, order, copy);
      variables.pull<false>(quiet, copy, to, 0, 0);
      Set exposed = trapped(to, white) & variables.free;
      if (exposed) afterWhiteCapture.copy(white ^ from ^ to, order, copy);
      EACH_NONEMPTY_SUBSET (victims, exposed) {
        variables.pull<false>(sharp, copy, to | exposed, victims, victims);
        variables.fill(captures, to | exposed, victims);
      }
    }
  // White is lost where no such action is left. A blocked White is lost if some removal wins for Black.
  variables.fill(quiet, exits, exits);
  for (size_t i = 0; i < variables.blocks(); i++) copy[i] = ~(sharp[i] | (quiet[i] & ~captures[i])) & possible(i);
  EACH (removed, exits) variables.pull<true>(copy, copy, exits, exits, removed);
  size_t added = 0;
  for (size_t i = 0; i < variables.blocks(); i++)
    added += note(waiting[i], copy[i] & possible(i), i, white, false, found, few);

  // Black, with no capture to make, wins where some step leaves White lost.
  markBlackCaptures(white, sharp);
  variables.clear(quiet);
  EACH (from, variables.free)
    EACH (to, around(from) & variables.free) variables.pull<true>(quiet, waiting, from | to, from, from | to);
  for (size_t i = 0; i < variables.blocks(); i++) {
    added += note(acting[i], quiet[i] & ~sharp[i], i, white, true, found, few);
    after[i] = (captures[i] & waiting[i]) | (~captures[i] & acting[i]);
  }
  return added;
}

/** Whether each of White's actions in one position leads to a known win for Black. */
bool whiteIsLost(Set black, Set white) {
  Set forced = landings(white, black), targets = forced ? forced : destinations(white, black);
  EACH (to, targets)
    EACH (from, around(to) & white)
      if (!(forced ? afterWhiteCapture.at(black & ~trapped(to, white), white ^ from ^ to)
                   : acts.at(black, white ^ from ^ to)))
        return false;
  if (targets) return true;
  EACH (removed, around(white) & black)
    if (waits.at(black ^ removed, white)) return true;
  return false;
}

/** Follows one new win back to the positions that lead to it. */
void retract(Found win, Founds& found) {
  Set black = win.black, white = win.white, empty = ALL & ~(black | white);
  auto add = [&](Set b, Set w, bool blackActs) {
    if (!(blackActs ? acts : waits).set(b, w)) return;
    if (blackActs == !landings(w, b)) afterWhiteCapture.set(b, w);
    found.push_back({b, w, blackActs});
  };
  auto reconsider = [&](Set b, Set w) {
    if (count(b) <= MOST_STONES && whiteIsLost(b, w)) add(b, w, false);
  };
  bool followsCapture = win.blackActs == !landings(white, black);
  // Take back a step of White's, quiet or capturing.
  EACH (to, white)
    EACH (from, around(to) & empty) {
      Set before = white ^ from ^ to;
      if (win.blackActs && !landings(before, black)) reconsider(black, before);
      if (followsCapture && !(trapped(to, before) & black))
        EACH_NONEMPTY_SUBSET (victims, trapped(to, before) & empty & ~from) reconsider(black | victims, before);
    }
  if (win.blackActs) return;
  // Take back a quiet step of Black's, or the removal that freed White.
  EACH (to, black)
    EACH (from, around(to) & empty)
      if (!landings(black ^ from ^ to, white)) add(black ^ from ^ to, white, true);
  if (count(around(white) & empty) == 1) reconsider(black | (around(white) & empty), white);
}

/** Follows wins back until they lead to no new ones. */
void retractAll(Founds wins) {
  while (!wins.empty()) {
    Founds next;
#pragma omp parallel if (wins.size() > 4096)
    {
      Founds found;
#pragma omp for schedule(dynamic, 1024) nowait
      for (size_t i = 0; i < wins.size(); i++) retract(wins[i], found);
#pragma omp critical
      next.insert(next.end(), found.begin(), found.end());
    }
    wins.swap(next);
  }
}

/** Sweeps while much changes, and then follows single wins. It ends only when a sweep of everything finds nothing. */
void solve() {
  size_t tables = classes.least[acts.whites].size(), few = Plane::bytes(acts.whites) * 8 / 2000;
#pragma omp parallel for schedule(dynamic)
  for (size_t number = 0; number < tables; number++) settleForced(number);
  actsWithOneFewer.release();
  if (acts.whites >= 3) afterBlackCapture[acts.whites - 3].release();
  for (int round = 1;; round++) {
    size_t added = 0;
    Founds wins;
#pragma omp parallel reduction(+ : added)
    {
      Founds found;
#pragma omp for schedule(dynamic) nowait
      for (size_t i = 0; i < tables; i++) added += sweep(round % 2 ? i : tables - 1 - i, found, few);
#pragma omp critical
      wins.insert(wins.end(), found.begin(), found.end());
    }
    fprintf(stderr, "%d white, sweep %d: %zu new wins, %.0f s of processor time\n", acts.whites, round, added,
            double(clock()) / CLOCKS_PER_SEC);
    if (!added) return;
    if (added < few) retractAll(std::move(wins));
  }
}

int main(int argc, char** argv) {
  int mostWhites = argc > 2 ? atoi(argv[2]) : MOST_STONES;
  if (argc < 2 || mostWhites < 1 || mostWhites > MOST_STONES) {
    fputs("Usage: solve-moving FOLDER [MOST_WHITE_STONES, 1 to 12]\n", stderr);
    return 2;
  }
  afterBlackCapture[0] = Plane::allocate(0);
  memset(afterBlackCapture[0].data, 255, Plane::bytes(0));
  for (int whites = 1; whites <= mostWhites; whites++) {
    acts = Plane::allocate(whites);
    waits = Plane::allocate(whites);
    afterWhiteCapture = Plane::allocate(whites);
    solve();
    acts.save(argv[1] + std::string("/acts-"));
    waits.save(argv[1] + std::string("/waits-"));
    afterWhiteCapture.release();
    // After a capture Black goes on if it can, and otherwise waits. That table takes the place of `waits`.
#pragma omp parallel for
    for (size_t number = 0; number < classes.least[whites].size(); number++) {
      Block *captures = scratch.captures, *acting = acts.table(number), *after = waits.table(number);
      markBlackCaptures(classes.least[whites][number], captures);
      for (size_t i = 0; i < blocksFor(SQUARES - whites); i++)
        after[i] = (captures[i] & acting[i]) | (~captures[i] & after[i]);
    }
    afterBlackCapture[whites] = waits;
    actsWithOneFewer = acts;
  }
}
