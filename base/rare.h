#ifndef CHECKROOK_BASE_RARE_H_
#define CHECKROOK_BASE_RARE_H_

#include <memory>

namespace checkrook {

// A value that few of its owners set, and that takes no more than a pointer's room in the others.
template <class Value>
class Rare {
 public:
  Rare() = default;
  Rare(const Rare& other)
      : value_(other.value_ ? std::make_unique<Value>(*other.value_) : nullptr) {}
  Rare(Rare&&) noexcept = default;
  ~Rare() = default;
  Rare& operator=(Rare other) noexcept {
    value_.swap(other.value_);
    return *this;
  }

  const Value* operator->() const {
    static const Value unset{};
    return value_ ? value_.get() : &unset;
  }

  Value& Edit() {
    if (!value_) value_ = std::make_unique<Value>();
    return *value_;
  }

 private:
  std::unique_ptr<Value> value_;
};

}  // namespace checkrook

#endif  // CHECKROOK_BASE_RARE_H_
