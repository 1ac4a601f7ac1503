// A JSON value. Read one as turn["view"]["room"].asInt(), loop over an array, and make one as
// Json::object({{"type", "move"}, {"room", 7}}).
#pragma once

#include <cctype>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <initializer_list>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

class Json {
 public:
  Json() = default;
  Json(const char* text) : kind_(String), text_(text) {}
  Json(std::string text) : kind_(String), text_(std::move(text)) {}
  template <class T, class = std::enable_if_t<std::is_arithmetic_v<T>>>
  Json(T value) : kind_(std::is_same_v<T, bool> ? Boolean : Number), number_(static_cast<double>(value)) {}
  template <class T>
  Json(const std::vector<T>& items) : kind_(Array), items_(items.begin(), items.end()) {}

  static Json array(std::initializer_list<Json> items) { return std::vector<Json>(items); }

  static Json object(std::initializer_list<std::pair<const char*, Json>> members) {
    Json json;
    json.kind_ = Object;
    for (const auto& [key, value] : members) {
      json.keys_.push_back(key);
      json.items_.push_back(value);
    }
    return json;
  }

  // Trusts its text to be JSON, as Karst wrote it.
  static Json parse(const std::string& text) {
    const char* at = text.c_str();
    return read(at);
  }

  bool has(const std::string& key) const { return find(key) != nullptr; }
  const Json& operator[](const std::string& key) const {
    if (const Json* value = find(key)) return *value;
    throw std::out_of_range("no \"" + key + "\" in " + dump());
  }

  const Json& operator[](int index) const { return as(Array, "array").items_.at(index); }
  int size() const { return static_cast<int>(as(Array, "array").items_.size()); }
  const Json* begin() const { return as(Array, "array").items_.data(); }
  const Json* end() const { return begin() + size(); }

  bool is(const std::string& text) const { return kind_ == String && text_ == text; }
  bool isNull() const { return kind_ == Null; }
  bool asBool() const { return as(Boolean, "boolean").number_ != 0; }
  int asInt() const { return static_cast<int>(asLong()); }
  long long asLong() const { return static_cast<long long>(asDouble()); }
  double asDouble() const { return as(Number, "number").number_; }
  const std::string& asString() const { return as(String, "string").text_; }

  // As JSON, on one line.
  std::string dump() const {
    if (kind_ == Null) return "null";
    if (kind_ == Boolean) return number_ ? "true" : "false";
    if (kind_ == String) return quote(text_);
    if (kind_ == Number) {
      char digits[32];
      std::snprintf(digits, sizeof digits, "%.17g", number_);
      return digits;
    }
    std::string text(1, kind_ == Array ? '[' : '{');
    for (std::size_t i = 0; i < items_.size(); i++) {
      if (i > 0) text += ',';
      if (kind_ == Object) text += quote(keys_[i]) + ':';
      text += items_[i].dump();
    }
    return text + (kind_ == Array ? ']' : '}');
  }

 private:
  enum Kind { Null, Boolean, Number, String, Array, Object };
  Kind kind_ = Null;
  double number_ = 0;
  std::string text_;
  std::vector<std::string> keys_;
  std::vector<Json> items_;

  const Json& as(Kind kind, const char* name) const {
    if (kind_ != kind) throw std::logic_error(dump() + " is no " + name);
    return *this;
  }

  const Json* find(const std::string& key) const {
    for (std::size_t i = 0; i < as(Object, "object").keys_.size(); i++) {
      if (keys_[i] == key) return &items_[i];
    }
    return nullptr;
  }

  static std::string quote(const std::string& text) {
    std::string quoted = "\"";
    for (unsigned char c : text) {
      char spelled[8];
      std::snprintf(spelled, sizeof spelled, c < ' ' || c == '"' || c == '\\' ? "\\u%04x" : "%c", c);
      quoted += spelled;
    }
    return quoted + '"';
  }

  // Passes over spaces, and then over the word if it is there.
  static bool skip(const char*& at, const char* word) {
    while (std::isspace(static_cast<unsigned char>(*at))) at++;
    if (std::strncmp(at, word, std::strlen(word)) != 0) return false;
    at += std::strlen(word);
    return true;
  }

  static Json read(const char*& at) {
    Json json;
    if (skip(at, "null")) return json;
    if (skip(at, "true")) return true;
    if (skip(at, "false")) return false;
    if (skip(at, "\"")) return readRestOfString(at);
    if (skip(at, "[")) {
      for (json.kind_ = Array; !skip(at, "]"); skip(at, ",")) json.items_.push_back(read(at));
      return json;
    }
    if (skip(at, "{")) {
      for (json.kind_ = Object; !skip(at, "}"); skip(at, ",")) {
        json.keys_.push_back(read(at).asString());
        skip(at, ":");
        json.items_.push_back(read(at));
      }
      return json;
    }
    char* end;
    const double number = std::strtod(at, &end);
    if (end == at) throw std::invalid_argument("not JSON");
    at = end;
    return number;
  }

  static std::string readRestOfString(const char*& at) {
    std::string text;
    for (; *at != '"'; at++) {
      if (*at == '\0') throw std::invalid_argument("not JSON");
      if (*at != '\\') {
        text += *at;
      } else if (*++at == 'u') {
        // Karst spells out only control characters so, and sends all others as UTF-8.
        text += static_cast<char>(std::stoi(std::string(at + 1, 4), nullptr, 16));
        at += 4;
      } else {
        const std::size_t letter = std::string("bfnrt").find(*at);
        text += letter == std::string::npos ? *at : "\b\f\n\r\t"[letter];
      }
    }
    at++;
    return text;
  }
};
