#ifndef CHECKROOK_BASE_ARENA_H_
#define CHECKROOK_BASE_ARENA_H_

#include <algorithm>
#include <cstring>
#include <memory>
#include <string_view>
#include <vector>

namespace checkrook {

// Keeps many small strings in a few blocks. Its views last as long as it does, across moves too.
class Arena {
 public:
  std::string_view Keep(std::string_view bytes) {
    if (bytes.empty()) return {};
    if (bytes.size() > room_) {
      room_ = std::max(bytes.size(), kFirstBlock << std::min(blocks_.size(), kDoublings));
      next_ = blocks_.emplace_back(std::make_unique_for_overwrite<char[]>(room_)).get();
    }
    const std::string_view kept(next_, bytes.size());
    std::memcpy(next_, bytes.data(), bytes.size());
    next_ += bytes.size();
    room_ -= bytes.size();
    return kept;
  }

 private:
  static constexpr size_t kFirstBlock = 1024;
  static constexpr size_t kDoublings = 6;

  std::vector<std::unique_ptr<char[]>> blocks_;
  char* next_ = nullptr;
  size_t room_ = 0;
};

}  // namespace checkrook

#endif  // CHECKROOK_BASE_ARENA_H_
