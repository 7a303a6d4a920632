#include "schema/game_records.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstring>

#include "base/json.h"
#include "base/text.h"

namespace checkrook {
namespace {

constexpr uint64_t kHasNotesFlag = 1;
constexpr uint64_t kHasFenFlag = 2;
constexpr size_t kLongestNumber = 20;
constexpr uint64_t kZeroDigits = 0x3030303030303030;

enum HeadingField : uint8_t {
  kDayField,
  kFirstNameField,
  kFirstLineField = kFirstNameField + static_cast<uint8_t>(kNameColumns),
  kLinesField,
  kPliesField,
  kChecksField,
  kStatusField,
  kVarietyField,
  kHeadingNumbers,
};
using HeadingNumbers = std::array<int64_t, kHeadingNumbers>;

GameStatus StatusNumbered(uint64_t number) {
  return static_cast<GameStatus>(std::min<uint64_t>(number, 2));
}

// The lengths of a heading's numbers are as good as random, so these two take eight digits at once
// in the bytes of a word, and do not branch on how many there are.
char* PutDecimal(int64_t number, char* out) {
  auto word = static_cast<uint64_t>(number);
  if (word >= 100'000'000) [[unlikely]]
    return std::to_chars(out, out + kLongestNumber, number).ptr;
  word = word / 10000 | word % 10000 << 32;
  const uint64_t hundreds = word * 10486 >> 20 & 0x0000007F0000007F;
  word = hundreds | (word - 100 * hundreds) << 16;
  const uint64_t tens = word * 103 >> 10 & 0x000F000F000F000F;
  word = tens | (word - 10 * tens) << 8;
  const int leading_zeros = std::countr_zero(word | uint64_t{1} << 56) / 8;
  word = word >> 8 * leading_zeros | kZeroDigits;
  std::memcpy(out, &word, sizeof(word));
  return out + 8 - leading_zeros;
}

// Null if no number begins there.
const char* TakeDecimal(const char* at, const char* end, int64_t& number) {
  uint64_t word = 0;
  if (end - at >= 8) std::memcpy(&word, at, sizeof(word));
  word ^= kZeroDigits;
  const int length = std::countr_zero(word & 0xF0F0F0F0F0F0F0F0) / 8;
  if (length == 0 || (length == 8 && end - at > 8 && IsDigit(at[8]))) {
    const auto [after, error] = std::from_chars(at, end, number);
    return error == std::errc() && number > -kLargestId && number < kLargestId ? after : nullptr;
  }
  word <<= 64 - 8 * length;
  word = (10 * word + (word >> 8)) & 0x00FF00FF00FF00FF;
  word = (100 * word + (word >> 16)) & 0x0000FFFF0000FFFF;
  number = static_cast<int64_t>((10000 * word + (word >> 32)) & 0xFFFFFFFF);
  return at + length;
}

void PutMovesRecord(const GameRow& row, int64_t variety, std::string& out) {
  PutVarint(16 * static_cast<uint64_t>(variety) + 4 * static_cast<uint64_t>(row.status) +
                (row.start_fen.empty() ? 0 : kHasFenFlag) + (row.notes.empty() ? 0 : kHasNotesFlag),
            out);
  if (!row.start_fen.empty()) PutString(row.start_fen, out);
  if (!row.notes.empty()) PutString(row.notes, out);
  out += row.moves;
}

void PutHeading(const GameRow& row, const StoredIds& ids, std::string& out) {
  std::array<char, kHeadingNumbers*(kLongestNumber + 1)> text;
  char* end = text.data();
  const auto put = [&end](int64_t number) {
    *end = ',';
    end = PutDecimal(number, end + 1);
  };
  put(row.day);
  for (const NameId name : ids.names) put(name);
  for (const int64_t number : {row.first_line, row.last_line - row.first_line, row.plies,
                               int64_t{row.checks}, static_cast<int64_t>(row.status), ids.variety})
    put(number);
  text[0] = '[';
  out.append(text.data(), static_cast<size_t>(end - text.data()));
  if (!row.start_fen.empty() || !row.marks.empty() || !row.more_values.empty()) {
    out.append(",").append(row.start_fen.empty() ? "null" : Json(row.start_fen).Text());
    out.append(",").append(row.marks.empty() ? "null" : row.marks);
    out.append(row.more_values.empty() ? ",null" : ",\t").append(row.more_values);
  }
  out += ']';
}

}  // namespace

void GameRecords::Add(const GameRow& row, const StoredIds& ids) {
  record_.clear();
  PutMovesRecord(row, ids.variety, record_);
  moves_.Add(ids.game, record_);
  record_.clear();
  PutHeading(row, ids, record_);
  headings_.Add(ids.game, record_);
}

absl::Status GameRecords::Store(Connection& connection) {
  RETURN_IF_ERROR(moves_.Store(connection));
  return headings_.Store(connection);
}

bool TakeMovesRecord(std::string_view record, GameRow& row, uint64_t& variety) {
  ByteReader bytes(record);
  const uint64_t head = bytes.Varint();
  variety = head / 16;
  row.status = StatusNumbered(head / 4 % 4);
  row.start_fen = (head & kHasFenFlag) != 0 ? bytes.String() : "";
  row.notes = (head & kHasNotesFlag) != 0 ? bytes.String() : "";
  row.moves = bytes.Rest();
  return bytes.ok();
}

bool TakeHeading(std::string_view record, GameRow& row) {
  const char* at = record.data();
  const char* const end = at + record.size();
  HeadingNumbers numbers;
  for (int64_t& number : numbers) {
    at = at == end ? nullptr : TakeDecimal(at + 1, end, number);
    if (at == nullptr) return false;
  }
  row.day = static_cast<int>(numbers[kDayField]);
  std::copy_n(&numbers[kFirstNameField], kNameColumns, row.names.begin());
  row.first_line = numbers[kFirstLineField];
  row.last_line = row.first_line + numbers[kLinesField];
  row.plies = numbers[kPliesField];
  row.status = StatusNumbered(static_cast<uint64_t>(numbers[kStatusField]));
  if (at == end || end[-1] != ']') return false;
  const std::string_view rest(at, end - 1);
  const size_t tab = rest.find('\t');
  row.more_values = tab == std::string_view::npos ? "" : rest.substr(tab + 1);
  return true;
}

absl::Status ForEachStoredHeading(Connection& connection, IdRange ids,
                                  const std::function<void(const GameRow&)>& visit) {
  GameRow row;
  return ForEachRecord(connection, PackTable::kHeadings, ids,
                       [&](GameId id, std::string_view record) {
                         row.id = id;
                         if (!TakeHeading(record, row)) return Damaged("a game's tags");
                         visit(row);
                         return absl::OkStatus();
                       });
}

}  // namespace checkrook
