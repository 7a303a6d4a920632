// Comparing names that sources spell differently.
#ifndef CHECKROOK_QUERY_COPIES_NAMES_H_
#define CHECKROOK_QUERY_COPIES_NAMES_H_

#include <cstdint>
#include <string_view>
#include <vector>

namespace checkrook {

enum class Likeness : uint8_t { kSame, kUnknown, kDifferent };

// A player's name by its sound: "Aljechin", "Alekhine, Alexander" and "А. Алехин" are the same.
class PlayerName {
 public:
  explicit PlayerName(std::string_view text);

  // Equal for most spellings of one surname; 0 for "?", "NN" or "Amateur".
  uint32_t key() const { return surname_; }
  Likeness LikenessTo(const PlayerName& other) const;

 private:
  uint32_t surname_ = 0;
  std::vector<uint32_t> words_;
  bool alphabetic_ = true;  // A name in Chinese characters says nothing of one in letters.
};

// A bit for the sound of each word of an event's or a place's name, so that two names with a word
// in common share a bit. 0 if it has no word.
uint64_t WordBits(std::string_view text);

}  // namespace checkrook

#endif  // CHECKROOK_QUERY_COPIES_NAMES_H_
