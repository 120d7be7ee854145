#pragma once

#include <bit>
#include <cstring>
#include <map>
#include <optional>
#include <vector>

#include "model/bytes.h"

namespace rowscope::monitor {

/// Writes values to bytes, or reads them back, by one list of fields: a type's `fields(Archive&, T&)`.
/// Integers are varints, floats are little-endian, and a string or a list follows its length.
class Archive {
 public:
  Archive() = default;
  explicit Archive(BytesView source) : source_(source), reading_(true) {}

  bool isReading() const { return reading_; }
  bool isSound() const { return !damaged_; }
  void setDamaged() { damaged_ = true; }
  const Bytes& written() const { return written_; }

  template <class... Values>
  void operator()(Values&... values) {
    (carry(values), ...);
  }

  /// An enumerator, which is damaged if it is beyond `last`.
  template <class Enum>
  void choice(Enum& value, Enum last) {
    auto number = static_cast<uint64_t>(value);
    varint(number);
    if (number > static_cast<uint64_t>(last)) setDamaged();
    if (reading_ && !damaged_) value = static_cast<Enum>(number);
  }

  template <class T, class Carry>
  void list(std::vector<T>& values, const Carry& carryOne) {
    const size_t count = length(values.size());
    for (size_t index = 0; index < count && !damaged_; ++index)
      carryOne(reading_ ? values.emplace_back() : values[index]);
  }

  /// Writing changes nothing, so what is constant may be written.
  template <class T>
  static T& forWriting(const T& value) {
    return const_cast<T&>(value);
  }

 private:
  static_assert(std::endian::native == std::endian::little);

  void varint(uint64_t& number);
  void raw(void* data, size_t size);

  /// Every element takes at least a byte.
  size_t length(uint64_t count);

  void carry(std::string& text);
  void carry(std::map<std::string, std::string>& pairs);
  void carry(std::vector<float>& numbers);

  template <class T>
  void carry(std::vector<T>& values) {
    list(values, [this](T& value) { carry(value); });
  }

  template <class T>
  void carry(std::optional<T>& value) {
    bool present = value.has_value();
    carry(present);
    if (reading_ && present) value.emplace();
    if (value) carry(*value);
  }

  template <class T>
  void carry(T& value) {
    if constexpr (std::is_floating_point_v<T>) {
      raw(&value, sizeof value);
    } else if constexpr (std::is_integral_v<T>) {
      auto number = static_cast<uint64_t>(value);
      varint(number);
      if (reading_) value = static_cast<T>(number);
    } else {
      fields(*this, value);
    }
  }

  Bytes written_;
  BytesView source_;
  bool reading_ = false;
  bool damaged_ = false;
};

}  // namespace rowscope::monitor
