#include "shell/java/bytes_class.h"

#include <bit>

namespace rowscope::shell {
namespace {

Result<Bytes> javaBytesOf(const Value& value) {
  switch (value.kind) {
    case Value::Kind::Integer:
      return toBigEndian(value.integer);
    case Value::Kind::Float:
      return toBigEndian(std::bit_cast<int64_t>(value.fraction));
    case Value::Kind::Boolean:
      return Bytes(1, value.truthy() ? '\xFF' : '\0');
    default:
      break;
  }
  if (value.isHandle("java.lang.Integer")) return toBigEndian(static_cast<int32_t>(value[0].integer));
  if (value.isHandle("java.lang.Short")) return toBigEndian(static_cast<int16_t>(value[0].integer));
  return stringOf(value);
}

template <class Bits, class Number = Bits>
Result<Value> leadingNumber(BytesView bytes) {
  if (bytes.size() < sizeof(Bits)) {
    return refusal("offset (0) + length ({}) exceed the capacity of the array: {}", sizeof(Bits),
                   bytes.size());
  }
  const auto number = std::bit_cast<Number>(loadBigEndian<Bits>(bytes.data()));
  if constexpr (std::is_integral_v<Number>)
    return Value::number(number);
  else
    return Value::real(number);
}

Result<Value> decodeBytes(std::string_view method, BytesView bytes) {
  if (method == "toStringBinary") return Value::string(escapeBytes(bytes));
  if (method == "toString") return Value::string(bytes);
  if (method == "toHex") return Value::string(toHex(bytes));
  if (method == "toLong") return leadingNumber<int64_t>(bytes);
  if (method == "toInt") return leadingNumber<int32_t>(bytes);
  if (method == "toShort") return leadingNumber<int16_t>(bytes);
  if (method == "toDouble") return leadingNumber<int64_t, double>(bytes);
  if (method == "toFloat") return leadingNumber<int32_t, float>(bytes);
  if (method == "toBytesBinary") return Value::string(unescapeBytes(bytes));
  if (method != "toBoolean") return notSupported(fmt::format("Bytes.{}", method));
  if (bytes.size() != 1) return refusal("Array has wrong size: {}", bytes.size());
  return Value::boolean(bytes[0] != 0);
}

}  // namespace

Result<Value> callBytes(std::string_view method, const Value& arguments) {
  if (method == "add") {
    Bytes joined;
    for (const Value& part : arguments.items) {
      RS_LET(const Bytes bytes, stringOf(part));
      joined += bytes;
    }
    return Value::string(joined);
  }
  if (arguments.items.size() != 1)
    return notSupported(fmt::format("Bytes.{} with {} arguments", method, arguments.items.size()));
  RS_LET(const Bytes bytes, method == "toBytes" ? javaBytesOf(arguments[0]) : stringOf(arguments[0]));
  return method == "toBytes" ? Value::string(bytes) : decodeBytes(method, bytes);
}

Result<std::string> formatBytes(std::string_view formatter, BytesView bytes) {
  if (const size_t end = formatter.find(")."); formatter.starts_with("c(") && end != std::string_view::npos) {
    const std::string_view owner = formatter.substr(2, end - 2);
    if (owner != kBytesClass && owner != "Bytes")
      return notSupported(fmt::format("The formatter class {}", owner));
    formatter.remove_prefix(end + 2);
  }
  RS_LET(const Value decoded, decodeBytes(formatter, bytes));
  return toS(decoded);
}

}  // namespace rowscope::shell
