// JSON through nlohmann-json, whose slow header stays out of every other file.
#ifndef CHECKROOK_BASE_JSON_H_
#define CHECKROOK_BASE_JSON_H_

#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace checkrook {

// A JSON value being built. Objects keep their members in the order given.
class Json {
 public:
  // NOLINTBEGIN(google-explicit-constructor): Set("ply", 3) should read as it does.
  Json();  // null
  Json(bool value);
  Json(int64_t value);
  Json(double value);
  Json(std::string_view value);
  Json(const char* value) : Json(std::string_view(value)) {}
  Json(const std::string& value) : Json(std::string_view{value}) {}
  template <std::integral Number>
  Json(Number value) : Json(static_cast<int64_t>(value)) {}
  template <class Value>
  Json(const std::optional<Value>& value) : Json(value ? Json(*value) : Json()) {}
  // NOLINTEND(google-explicit-constructor)

  Json(Json&& other) noexcept;
  Json& operator=(Json&& other) noexcept;
  ~Json();

  static Json Object();
  static Json Array();
  // null for what a source does not give: an empty text, or the number 0.
  static Json OrNull(std::string_view value) { return value.empty() ? Json() : Json(value); }
  static Json OrNull(int64_t value) { return value == 0 ? Json() : Json(value); }

  Json& Set(std::string_view name, Json value);
  Json& Append(Json value);

  // On one line. Invalid UTF-8 becomes U+FFFD.
  std::string Text() const;

 private:
  struct Value;
  std::unique_ptr<Value> value_;
};

// The members of an object of strings, in order; nothing if the text is anything else.
std::optional<std::vector<std::pair<std::string, std::string>>> ParseJsonStrings(
    std::string_view text);

// An array of strings, and back again; nothing if the text is anything else.
std::string JsonList(const std::vector<std::string_view>& items);
std::optional<std::vector<std::string>> ParseJsonList(std::string_view text);

}  // namespace checkrook

#endif  // CHECKROOK_BASE_JSON_H_
