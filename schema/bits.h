// Bit streams, filled from the lowest bit of the first byte.
//
// A Rice code with parameter k writes value >> k as that many zeros and a one, then the low k bits.
#ifndef CHECKROOK_SCHEMA_BITS_H_
#define CHECKROOK_SCHEMA_BITS_H_

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

namespace checkrook {

static_assert(std::endian::native == std::endian::little, "stored words are little-endian");

// The most bits that one call moves.
inline constexpr int kMaxBitRun = 56;

constexpr uint64_t LowBits(uint64_t value, int count) {
  return value & ((uint64_t{1} << count) - 1);
}

class BitWriter {
 public:
  // `value` must fit in `count` bits.
  void Put(uint64_t value, int count) {
    const size_t length = length_;
    if (bytes_.size() < length + sizeof(pending_)) [[unlikely]]
      bytes_.resize(2 * length + 64);
    const uint64_t word = pending_ | value << pending_bits_;
    const int bits = pending_bits_ + count;
    length_ = length + static_cast<size_t>(bits >> 3);
    pending_ = word >> (bits & ~7);
    pending_bits_ = bits & 7;
    std::memcpy(bytes_.data() + length, &word, sizeof(word));
  }

  // The code, and then `count` more bits. `k` and `count` may come to 39.
  void PutRice(uint64_t value, int k, uint64_t more = 0, int count = 0) {
    uint64_t zeros = value >> k;
    for (; zeros > 16; zeros -= 16) Put(0, 16);
    Put(((more << k | LowBits(value, k)) << 1 | 1) << zeros,
        static_cast<int>(zeros) + 1 + k + count);
  }

  // Appends the stream, padded to a whole byte, and starts a new one.
  void MoveTo(std::string& out) {
    out.append(bytes_, 0, length_ + (pending_bits_ > 0 ? 1 : 0));
    length_ = pending_ = 0;
    pending_bits_ = 0;
  }

 private:
  std::string bytes_;
  size_t length_ = 0;
  uint64_t pending_ = 0;
  int pending_bits_ = 0;
};

// Past the end it yields zeros, and ok() turns false.
class BitReader {
 public:
  explicit BitReader(std::string_view bytes) : bytes_(bytes) {}

  bool ok() const { return position_ <= 8 * bytes_.size(); }

  uint64_t Get(int count) {
    const uint64_t value = LowBits(Window(), count);
    position_ += static_cast<size_t>(count);
    return value;
  }

  uint64_t GetRice(int k) {
    uint64_t zeros = 0;
    uint64_t window = 0;
    for (; (window = LowBits(Window(), kMaxBitRun)) == 0 && ok(); zeros += kMaxBitRun)
      position_ += kMaxBitRun;
    const int run = std::countr_zero(window);
    position_ += static_cast<size_t>(run) + 1;
    const uint64_t high = (zeros + static_cast<uint64_t>(run)) << k;
    if (run + 1 + k > kMaxBitRun) return high | Get(k);
    position_ += static_cast<size_t>(k);
    return high | LowBits(window >> (run + 1), k);
  }

 private:
  uint64_t Window() const {
    const size_t byte = position_ >> 3;
    uint64_t word = 0;
    if (byte + sizeof(word) <= bytes_.size()) {
      std::memcpy(&word, bytes_.data() + byte, sizeof(word));
    } else if (byte < bytes_.size()) {
      std::memcpy(&word, bytes_.data() + byte, bytes_.size() - byte);
    }
    return word >> (position_ & 7);
  }

  std::string_view bytes_;
  size_t position_ = 0;
};

}  // namespace checkrook

#endif  // CHECKROOK_SCHEMA_BITS_H_
