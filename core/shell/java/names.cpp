#include "shell/java/names.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <chrono>
#include <set>
#include <utility>

#include "model/clock.h"
#include "model/query.h"
#include "shell/java/bytes_class.h"
#include "shell/java/dates.h"
#include "shell/java/filter_classes.h"

namespace rowscope::shell {
namespace {

constexpr std::string_view kHBasePackage = "org.apache.hadoop.hbase.";
constexpr std::string_view kDate = "java.util.Date";
constexpr std::string_view kList = "java.util.ArrayList";

/// With `~` for HBase's package, as in the tables below.
std::string abbreviated(const std::string& name) {
  return name.starts_with(kHBasePackage) ? "~" + name.substr(kHBasePackage.size()) : name;
}

std::string lastPartOf(const std::string& name) { return name.substr(name.rfind('.') + 1); }

const std::vector<std::string>* enumConstants(const std::string& name) {
  static const std::vector<std::string> kOperators = {
      "LESS", "LESS_OR_EQUAL", "EQUAL", "NOT_EQUAL", "GREATER_OR_EQUAL", "GREATER", "NO_OP"};
  static const std::map<std::string, std::vector<std::string>> kEnums = {
      {"~CompareOperator", kOperators},
      {"~filter.CompareFilter.CompareOp", kOperators},
      {"~filter.FilterList.Operator", {"MUST_PASS_ALL", "MUST_PASS_ONE"}},
      {"~filter.BitComparator.BitwiseOp", {"AND", "OR", "XOR"}}};
  const auto found = kEnums.find(abbreviated(name));
  return found == kEnums.end() ? nullptr : &found->second;
}

/// Classes whose objects only hold what they were made with.
const std::set<std::string>& plainHolders() {
  static const std::set<std::string> kHolders = {"~util.Pair", "~filter.MultiRowRangeFilter.RowRange",
                                                 "java.math.BigDecimal", "java.text.ParsePosition",
                                                 "java.text.SimpleDateFormat"};
  return kHolders;
}

bool isFilterName(const std::string& name) {
  return name.starts_with(kFilterPackage) && isFilterClass(name.substr(kFilterPackage.size()));
}

bool isKnownClass(const std::string& name) {
  static const std::set<std::string> kOthers = {
      "~util.Bytes",         "~HConstants",     "~filter.CompareFilter", "java.lang.Integer",
      "java.lang.Long",      "java.lang.Short", "java.lang.System",      "java.util.Arrays",
      "java.util.ArrayList", "java.util.Date"};
  return isFilterName(name) || enumConstants(name) || plainHolders().contains(abbreviated(name)) ||
         kOthers.contains(abbreviated(name));
}

Result<Value> classNamed(const std::string& name) {
  if (!isKnownClass(name)) return notSupported("The Java class " + name);
  return Value::javaClass(name);
}

/// A java.lang.Integer or Short, which Bytes.toBytes() writes in fewer than eight bytes.
template <class Number>
Result<Value> boxedNumber(const std::string& className, const Value& given) {
  RS_LET(const int64_t number, integerOf(given));
  if (!std::in_range<Number>(number)) return refusal("{} does not fit a {}", number, className);
  return Value::handle(className, {Value::number(number)});
}

Result<Value> callStatic(const Value& owner, const std::string& method, const Value& arguments) {
  const std::string& name = owner.text;
  const bool constructs = method == "new" || method == "valueOf";
  if (name == kBytesClass) return callBytes(method, arguments);
  if (enumConstants(name) && method == "valueOf") return javaConstant(owner, toS(arguments[0]));
  if (method == "new" && isFilterName(name)) return newFilterObject(name, arguments);
  if (constructs && name == "java.lang.Integer") return boxedNumber<int32_t>(name, arguments[0]);
  if (constructs && name == "java.lang.Short") return boxedNumber<int16_t>(name, arguments[0]);
  if (constructs && plainHolders().contains(abbreviated(name))) return Value::handle(name, arguments.items);
  if (constructs && name == "java.lang.Long") {
    RS_LET(const int64_t number, integerOf(arguments[0]));
    return Value::number(number);
  }
  if (constructs && name == kDate) {
    RS_LET(const int64_t time, arguments[0].isNil() ? wallClockMs() : integerOf(arguments[0]));
    return Value::handle(kDate, {Value::number(time)});
  }
  if ((constructs && name == kList) || (name == "java.util.Arrays" && method == "asList")) {
    return Value::handle(kList, {Value::array(flattened(arguments))});
  }
  if (name == "java.lang.System" && method == "currentTimeMillis") return Value::number(wallClockMs());
  if (absl::ascii_isupper(method.front())) return javaConstant(owner, method);
  return notSupported(fmt::format("{}.{}", name, method));
}

Result<Value> callOnDate(const Value& receiver, const std::string& method, const Value& arguments) {
  if (receiver.text == kDate && method == "getTime") return receiver[0];
  if (receiver.text == kDate && method == "toString") return Value::string(javaDateText(receiver[0].integer));
  if (receiver.text != kDate && method == "parse") {
    RS_LET(const int64_t time, parseJavaDate(receiver[0].text, toS(arguments[0])));
    return Value::handle(kDate, {Value::number(time)});
  }
  if (receiver.text == kDate || method != "format")
    return notSupported(fmt::format("{}#{}", receiver.text, method));
  RS_LET(const auto text,
         formatJavaDate(receiver[0].text,
                        (arguments[0].isHandle(kDate) ? arguments[0][0] : arguments[0]).integer));
  return Value::string(text);
}

/// JRuby also takes to_bytes for toBytes.
std::string camelCase(std::string method) {
  if (absl::ascii_isupper(method.front())) return method;
  for (size_t at = method.find('_', 1); at != std::string::npos && at + 1 < method.size();
       at = method.find('_', at + 1)) {
    method.replace(at, 2, 1, absl::ascii_toupper(method[at + 1]));
  }
  return method;
}

/// An object that only has getters, as a hash from their names to their answers.
Value recordHandle(std::string_view className,
                   std::initializer_list<std::pair<std::string_view, Value>> getters) {
  Value fields{.kind = Value::Kind::Hash};
  for (const auto& [name, answer] : getters)
    fields.items.insert(fields.items.end(), {Value::string(name), answer});
  return Value::handle(fmt::format("{}{}", kHBasePackage, className), {std::move(fields)});
}

}  // namespace

JavaImports::JavaImports() {
  for (const char* name : {"util.Bytes", "HConstants"})
    classes_[lastPartOf(name)] = std::string(kHBasePackage) + name;
}

Result<Value> JavaImports::add(const Value& javaClass) {
  RS_LET(const Value known, classNamed(javaClass.text));
  classes_[lastPartOf(known.text)] = known.text;
  return Value::array({known});
}

std::optional<Value> JavaImports::find(const std::string& name) const {
  const auto found = classes_.find(name);
  return found == classes_.end() ? std::nullopt : std::optional(Value::javaClass(found->second));
}

std::optional<std::string> JavaImports::importFor(const std::string& name) {
  for (const std::string_view package : {kFilterPackage,
                                         kHBasePackage,
                                         {"org.apache.hadoop.hbase.util."},
                                         {"java.util."},
                                         {"java.text."},
                                         {"java.lang."}}) {
    if (std::string full = std::string(package) + name; isKnownClass(full)) return full;
  }
  return std::nullopt;
}

Result<Value> javaConstant(const Value& owner, const std::string& name) {
  if (const auto* constants = enumConstants(owner.text)) {
    const auto found = std::ranges::find(*constants, name);
    if (found == constants->end()) return refusal("No enum constant {}.{}", owner.text, name);
    return Value::handle(owner.text, {Value::string(name), Value::number(found - constants->begin())});
  }
  static const std::map<std::string, int64_t> kNumbers = {
      {"~HConstants.ALL_VERSIONS", kAllVersions},         {"~HConstants.FOREVER", kForever},
      {"~HConstants.LATEST_TIMESTAMP", kLatestTimestamp}, {"~HConstants.REPLICATION_SCOPE_LOCAL", 0},
      {"~HConstants.REPLICATION_SCOPE_GLOBAL", 1},        {"java.lang.Long.MAX_VALUE", INT64_MAX},
      {"java.lang.Integer.MAX_VALUE", INT32_MAX}};
  const std::string full = owner.text + '.' + name;
  const auto number = kNumbers.find(abbreviated(full));
  return number == kNumbers.end() ? classNamed(full) : Value::number(number->second);
}

Result<Value> callJava(Value& receiver, std::string method, const Value& arguments) {
  if (method.empty() || method == "to_s" || method == "inspect") return Value::string(inspect(receiver));
  if (receiver.isHandle(kJavaPackage)) {
    const std::string name = receiver[0].text + '.' + method;
    return absl::ascii_isupper(method.front()) ? classNamed(name)
                                               : Value::handle(kJavaPackage, {Value::string(name)});
  }
  method = camelCase(std::move(method));
  if (receiver.is(Value::Kind::JavaClass)) return callStatic(receiver, method, arguments);
  if (receiver.text == kDate || receiver.text == "java.text.SimpleDateFormat")
    return callOnDate(receiver, method, arguments);
  if (isFilterName(receiver.text)) {
    RS_TRY(changeFilterObject(receiver, method, arguments));
    return Value();
  }
  if (receiver.text == kList && method == "add" && !receiver.items.empty()) {
    receiver.items[0].items.push_back(arguments[0]);
    return Value::boolean(true);
  }
  if (Options getters(receiver[0]); getters.has(method)) return getters.take(method);
  return notSupported(fmt::format("{}#{}", receiver.text, method));
}

Value regionLocationHandle(const RegionLocation& location) {
  const Value region =
      recordHandle("client.RegionInfo", {{"getEncodedName", Value::string(location.region.encodedName())},
                                         {"getRegionNameAsString", Value::string(escapeBytes(location.name))},
                                         {"getStartKey", Value::string(location.region.startKey)},
                                         {"getEndKey", Value::string(location.region.endKey)}});
  return recordHandle("HRegionLocation", {{"getRegion", region},
                                          {"getRegionInfo", region},
                                          {"getServerName", Value::string(location.server.text())},
                                          {"getHostnamePort", Value::string(location.server.address())}});
}

}  // namespace rowscope::shell
