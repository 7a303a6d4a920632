#ifndef CHECKROOK_BASE_RARE_H_
#define CHECKROOK_BASE_RARE_H_

#include <memory>
#include <utility>

namespace checkrook {

// A value that few of its owners set, and that takes no more than a pointer's room in the others.
template <class Value>
class Rare {
 public:
  Rare() = default;
  // NOLINTNEXTLINE(google-explicit-constructor): It stands for the value, as std::optional does.
  Rare(Value value) : value_(std::make_unique<Value>(std::move(value))) {}
  Rare(const Rare& other)
      : value_(other.value_ ? std::make_unique<Value>(*other.value_) : nullptr) {}
  Rare(Rare&&) noexcept = default;
  ~Rare() = default;
  Rare& operator=(Rare other) noexcept {
    value_.swap(other.value_);
    return *this;
  }

  explicit operator bool() const { return value_ != nullptr; }
  // One that is not set reads as a blank Value.
  const Value& operator*() const { return *operator->(); }
  const Value* operator->() const {
    static const Value unset{};
    return value_ ? value_.get() : &unset;
  }

  Value& Edit() {
    if (!value_) value_ = std::make_unique<Value>();
    return *value_;
  }

  void Unset() { value_.reset(); }

 private:
  std::unique_ptr<Value> value_;
};

}  // namespace checkrook

#endif  // CHECKROOK_BASE_RARE_H_
