#include "base/json.h"

#include <nlohmann/json.hpp>

namespace checkrook {

struct Json::Value {  // NOLINT(bugprone-exception-escape): a null value throws nothing.
  nlohmann::ordered_json json;
};

Json::Json() : value_(std::make_unique<Value>()) {}
Json::Json(bool value) : Json() { value_->json = value; }
Json::Json(int64_t value) : Json() { value_->json = value; }
Json::Json(double value) : Json() { value_->json = value; }
Json::Json(std::string_view value) : Json() { value_->json = value; }
Json::Json(Json&& other) noexcept = default;
Json& Json::operator=(Json&& other) noexcept = default;
Json::~Json() = default;

Json Json::Object() {
  Json object;
  object.value_->json = nlohmann::ordered_json::object();
  return object;
}

Json Json::Array() {
  Json array;
  array.value_->json = nlohmann::ordered_json::array();
  return array;
}

Json& Json::Set(std::string_view name, Json value) {
  value_->json[std::string(name)] = std::move(value.value_->json);
  return *this;
}

Json& Json::Append(Json value) {
  value_->json.push_back(std::move(value.value_->json));
  return *this;
}

std::string Json::Text() const {
  return value_->json.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

std::optional<std::vector<std::pair<std::string, std::string>>> ParseJsonStrings(
    std::string_view text) {
  const auto object = nlohmann::ordered_json::parse(text, nullptr, /*allow_exceptions=*/false);
  if (!object.is_object()) return std::nullopt;
  std::vector<std::pair<std::string, std::string>> members;
  for (const auto& member : object.items()) {
    if (!member.value().is_string()) return std::nullopt;
    members.emplace_back(member.key(), member.value().get<std::string>());
  }
  return members;
}

std::string JsonList(const std::vector<std::string_view>& items) {
  Json list = Json::Array();
  for (const std::string_view item : items) list.Append(item);
  return list.Text();
}

std::optional<std::vector<std::string>> ParseJsonList(std::string_view text) {
  const auto list = nlohmann::ordered_json::parse(text, nullptr, /*allow_exceptions=*/false);
  if (!list.is_array()) return std::nullopt;
  std::vector<std::string> items;
  for (const auto& item : list) {
    if (!item.is_string()) return std::nullopt;
    items.push_back(item.get<std::string>());
  }
  return items;
}

}  // namespace checkrook
