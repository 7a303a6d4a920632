// Varints: seven bits to a byte, lowest first, with the top bit set on all but the last.
#ifndef CHECKROOK_SCHEMA_BYTES_H_
#define CHECKROOK_SCHEMA_BYTES_H_

#include <cstdint>
#include <string>
#include <string_view>

namespace checkrook {

inline void PutByte(unsigned value, std::string& out) { out += static_cast<char>(value); }

inline void PutVarint(uint64_t value, std::string& out) {
  for (; value >= 0x80; value >>= 7) out += static_cast<char>(value | 0x80);
  out += static_cast<char>(value);
}

// Its length as a varint, then its bytes.
inline void PutString(std::string_view text, std::string& out) {
  PutVarint(text.size(), out);
  out += text;
}

// 0, -1, 1, -2 ... as 0, 1, 2, 3 ...
constexpr uint64_t ZigZag(int64_t value) {
  return static_cast<uint64_t>(value) << 1 ^ static_cast<uint64_t>(value >> 63);
}
constexpr int64_t UnZigZag(uint64_t value) {
  return static_cast<int64_t>(value >> 1) ^ -static_cast<int64_t>(value & 1);
}

// Reads bytes that may be damaged. Past the end it yields zeros, and ok() turns false for good.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  bool ok() const { return ok_; }
  bool AtEnd() const { return rest_.empty(); }
  std::string_view Rest() const { return rest_; }
  uint8_t Peek() const { return rest_.empty() ? 0 : static_cast<uint8_t>(rest_[0]); }

  void Fail() {
    ok_ = false;
    rest_ = {};
  }

  uint8_t Byte() {
    if (rest_.empty()) {
      ok_ = false;
      return 0;
    }
    const auto byte = static_cast<uint8_t>(rest_[0]);
    rest_.remove_prefix(1);
    return byte;
  }

  uint64_t Varint(uint64_t largest = UINT64_MAX) {
    uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
      const uint8_t byte = Byte();
      value |= static_cast<uint64_t>(byte & 0x7F) << shift;
      if (value > largest) break;
      if (byte < 0x80) return value;
    }
    Fail();
    return 0;
  }

  std::string_view Bytes(uint64_t count) {
    if (count > rest_.size()) Fail();
    const std::string_view bytes = rest_.substr(0, count);
    rest_.remove_prefix(bytes.size());
    return bytes;
  }

  std::string_view String() { return Bytes(Varint()); }

 private:
  std::string_view rest_;
  bool ok_ = true;
};

}  // namespace checkrook

#endif  // CHECKROOK_SCHEMA_BYTES_H_
