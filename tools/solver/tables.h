// Truth tables over Black's stones, 256 positions to an instruction.
// With White's stones fixed, each free square is a variable, and a table has a bit for each set of black stones.
#pragma once
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>

#include "squares.h"

using Block = __m256i;
/** So many variables vary within a block. */
constexpr int INNER = 8;

/** Ends the program with the system's reason for what has just gone wrong with `subject`. */
[[noreturn]] inline void fail(const std::string& subject) {
  perror(subject.c_str());
  exit(1);
}

inline size_t blocksFor(int variables) { return size_t(1) << (variables - INNER); }

/** The bits of a block whose index has `value` in the variables `care`. */
inline Block cubeMask(uint32_t care, uint32_t value) {
  static const uint32_t has[5] = {0xaaaaaaaa, 0xcccccccc, 0xf0f0f0f0, 0xff00ff00, 0xffff0000};
  uint32_t word = ~0u;
  for (int v = 0; v < 5; v++)
    if (care >> v & 1) word &= value >> v & 1 ? has[v] : ~has[v];
  Block lanes = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7) & _mm256_set1_epi32(care >> 5 & 7);
  return _mm256_cmpeq_epi32(lanes, _mm256_set1_epi32(value >> 5 & 7)) & _mm256_set1_epi32(word);
}

/** Gives each bit whose flipped variables read `value` the bit at its index ^ `flip`. Other bits are left meaningless.
 */
struct Flip {
  Block lanes, left, right;
  Flip(uint32_t flip, uint32_t value) {
    int distance = int(flip & value & 31) - int(flip & ~value & 31);
    lanes = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7) ^ _mm256_set1_epi32(flip >> 5 & 7);
    left = _mm256_set1_epi32(std::max(distance, 0));
    right = _mm256_set1_epi32(std::max(-distance, 0));
  }
  Block operator()(Block block) const {
    return _mm256_srlv_epi32(_mm256_sllv_epi32(_mm256_permutevar8x32_epi32(block, lanes), left), right);
  }
};

/** Visits the index of each block that holds a position with `value` in the variables `care`. */
template <class Visit>
inline void eachBlock(int variables, uint32_t care, uint32_t value, Visit visit) {
  uint32_t open = (blocksFor(variables) - 1) & ~(care >> INNER), index = 0;
  do {
    visit(index | value >> INNER);
  } while ((index = (index - open) & open));
}

/** Exchanges two variables of a table in place. The first varies within a block. */
inline void swapVariables(Block* table, int variables, int inner, int other) {
  uint32_t a = 1u << inner, b = 1u << other;
  if (other < INNER) {
    Block mask = cubeMask(a | b, a);
    Flip there(a | b, a), back(a | b, b);
    eachBlock(variables, 0, 0, [&](uint32_t i) {
      Block change = (table[i] ^ there(table[i])) & mask;
      table[i] ^= change | back(change);
    });
  } else {
    Block mask = cubeMask(a, a);
    Flip there(a, a), back(a, 0);
    eachBlock(variables, b, 0, [&](uint32_t i) {
      Block &partner = table[i | b >> INNER], change = (table[i] ^ there(partner)) & mask;
      table[i] ^= change;
      partner ^= back(change);
    });
  }
}

/** Work on the tables of one set of white stones, in terms of squares. */
struct Variables {
  Set free;
  int size;
  explicit Variables(Set white) : free(ALL & ~white), size(count(free)) {}
  size_t blocks() const { return blocksFor(size); }
  uint32_t of(Set squares) const { return _pext_u32(squares, free); }
  void clear(Block* table) const { memset(table, 0, blocks() * sizeof(Block)); }

  /** Sets the positions in which Black holds exactly `held` of `squares`. */
  void fill(Block* table, Set squares, Set held) const {
    Block mask = cubeMask(of(squares), of(held));
    eachBlock(size, of(squares), of(held), [&](uint32_t i) { table[i] |= mask; });
  }

  /** Sets those of the same positions for which `source` reads `Wanted` once the squares `changed` have changed. */
  template <bool Wanted>
  void pull(Block* table, const Block* source, Set squares, Set held, Set changed) const {
    Block mask = cubeMask(of(squares), of(held));
    Flip flip(of(changed), of(held));
    uint32_t across = of(changed) >> INNER;
    eachBlock(size, of(squares), of(held), [&](uint32_t i) {
      Block bits = flip(source[i ^ across]);
      table[i] |= (Wanted ? bits : ~bits) & mask;
    });
  }
};

/** One bit for every position with a given number of white stones, up to symmetry. */
struct Plane {
  Block* data = nullptr;
  int whites = 0;

  static size_t bytes(int whites) { return classes.least[whites].size() * blocksFor(SQUARES - whites) * sizeof(Block); }
  static Plane allocate(int whites) {
    void* memory = mmap(nullptr, bytes(whites), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) fail("Allocating a table");
    madvise(memory, bytes(whites), MADV_HUGEPAGE);
    return {(Block*)memory, whites};
  }
  static Plane load(const std::string& prefix, int whites) {
    std::string path = prefix + std::to_string(whites);
    int file = open(path.c_str(), O_RDONLY);
    if (file < 0) fail(path);
    if (size_t(lseek(file, 0, SEEK_END)) != bytes(whites)) {
      fprintf(stderr, "%s is incomplete: solve again.\n", path.c_str());
      exit(1);
    }
    void* memory = mmap(nullptr, bytes(whites), PROT_READ, MAP_SHARED, file, 0);
    if (memory == MAP_FAILED) fail(path);
    madvise(memory, bytes(whites), MADV_RANDOM);
    close(file);
    return {(Block*)memory, whites};
  }
  void save(const std::string& prefix) const {
    std::string path = prefix + std::to_string(whites);
    FILE* file = fopen(path.c_str(), "wb");
    if (!file || fwrite(data, bytes(whites), 1, file) != 1 || fclose(file)) fail(path);
  }
  void release() {
    if (data) munmap(data, bytes(whites));
    data = nullptr;
  }

  Block* table(size_t number) const { return data + number * blocksFor(SQUARES - whites); }

  /** The bit of one position. */
  bool at(Set black, Set white) const {
    uint32_t entry = classes.entry[white], index = _pext_u32(reflect(entry & 7, black), ~reflect(entry & 7, white));
    return ((uint8_t*)table(entry >> 3))[index >> 3] >> (index & 7) & 1;
  }

  /** Sets a position and its mirror images, and tells whether any was clear. */
  bool set(Set black, Set white) const {
    uint32_t entry = classes.entry[white];
    Set least = reflect(entry & 7, white);
    bool changed = false;
    for (int s = 0; s < SYMMETRIES; s++) {
      if (reflect(s, white) != least) continue;
      uint32_t index = _pext_u32(reflect(s, black), ~least);
      uint8_t *byte = (uint8_t*)table(entry >> 3) + (index >> 3), bit = 1 << (index & 7);
      changed |= !(*byte & bit) && !(__atomic_fetch_or(byte, bit, __ATOMIC_RELAXED) & bit);
    }
    return changed;
  }

  /** Copies the table of `white` to `out`, with its free squares as variables in the order `squares`. One white stone
   * may be among them, and is `ignored`. */
  void copy(Set white, const Set* squares, Block* out, Set ignored = 0) const {
    uint32_t entry = classes.entry[white];
    Set free = ALL & ~reflect(entry & 7, white);
    int variables = SQUARES - whites + count(ignored), source[SQUARES], partner[INNER];
    // Which of the stored table's variables each of the copy's is.
    for (int v = 0; v < variables; v++)
      source[v] = count(squares[v] == ignored ? free : free & (reflect(entry & 7, squares[v]) - 1));
    // Whole blocks are copied, so the variables within a block stay as they are, and are exchanged at the end.
    for (int v = 0; v < INNER; v++) {
      partner[v] = std::find(source, source + variables, v) - source;
      std::swap(source[v], source[partner[v]]);
    }
    // The bits of the stored block's index that change when counting up carries so far in the copy's index.
    uint32_t carries[SQUARES + 1] = {}, bits = 0;
    for (int v = INNER; v < variables; v++) {
      bits |= (1u << (source[v] - INNER)) & (blocksFor(SQUARES - whites) - 1);
      carries[v - INNER] = bits;
    }
    const Block* from = table(entry >> 3);
    for (uint32_t i = 0, j = 0; i < blocksFor(variables); j ^= carries[__builtin_ctz(++i)]) out[i] = from[j];
    for (int v = INNER - 1; v >= 0; v--)
      if (partner[v] != v) swapVariables(out, variables, v, partner[v]);
  }
};
