#include "shell/java/filter_classes.h"

#include <functional>
#include <map>

#include "filter/comparators.h"
#include "filter/evaluator.h"

namespace rowscope::shell {
namespace {

std::string_view shortClassName(const Value& object) {
  const bool inPackage = object.is(Value::Kind::Handle) && object.text.starts_with(kFilterPackage);
  return inPackage ? std::string_view(object.text).substr(kFilterPackage.size()) : "";
}

/// Reads a constructor's arguments in order. One that does not fit spoils the whole call.
class Constructor {
 public:
  explicit Constructor(const Value& object) : object_(object), arguments_(object[0]) {}

  bool more() const { return next_ < arguments_.items.size(); }
  bool nextIs(Value::Kind kind) const { return arguments_[next_].is(kind); }
  bool nextIsEnum() const {
    return arguments_[next_][1].is(Value::Kind::Integer) && nextIs(Value::Kind::Handle);
  }

  Bytes bytes() { return take(Value::Kind::String).text; }
  int64_t number() { return take(Value::Kind::Integer).integer; }
  int smallNumber() { return orRemember(smallIntegerOf(Value::number(number()))); }
  bool flag() { return take(Value::Kind::Boolean).truthy(); }
  const Value& any() { return arguments_[next_++]; }

  std::optional<Bytes> bytesOrNil() {
    if (!nextIs(Value::Kind::Nil)) return bytes();
    ++next_;
    return std::nullopt;
  }

  /// A Java enum's constant holds its name and its position. The enum's own name must hold `javaName`.
  template <class Enum>
  Enum constant(std::string_view javaName, int first = 0) {
    fits_ &= nextIsEnum() && arguments_[next_].text.find(javaName) != std::string::npos;
    return static_cast<Enum>(any()[1].integer + first);
  }

  /// The rest of the arguments, whether given one by one or as a Ruby or Java list.
  std::vector<Value> list() {
    std::vector<Value> items;
    while (more()) std::ranges::move(flattened(Value::array({unwrapped(any())})), std::back_inserter(items));
    return items;
  }

  Comparison comparison();
  FilterPtr filter(const Value& object) { return orRemember(filterOf(object)); }
  Value setting(std::string_view setter) const { return Options(object_[1]).take(setter); }

  template <class T>
  T orRemember(Result<T> result) {
    if (!result) failure_ = result.error();
    return result ? *std::move(result) : T();
  }

  template <class T>
  Result<T> finish(T made) const {
    if (failure_) return *failure_;
    if (fits_ && next_ == arguments_.items.size()) return made;
    return refusal("no constructor for arguments {} on {}", inspect(arguments_), rubyClassOf(object_));
  }

 private:
  static Value unwrapped(const Value& value) {
    return value.isHandle("java.util.ArrayList") ? value[0] : value;
  }

  const Value& take(Value::Kind kind) {
    fits_ &= nextIs(kind);
    return any();
  }

  const Value& object_;
  const Value& arguments_;
  size_t next_ = 0;
  bool fits_ = true;
  std::optional<Error> failure_;
};

template <class T>
using Makers = std::map<std::string_view, T (*)(Constructor&)>;

const Makers<Comparator>& comparatorMakers() {
  using In = Constructor&;
  static const Makers<Comparator> kMakers = {
      {"BinaryComparator", [](In in) { return filter::binaryComparator(in.bytes()); }},
      {"BinaryPrefixComparator", [](In in) { return filter::binaryPrefixComparator(in.bytes()); }},
      {"BinaryComponentComparator",
       [](In in) {
         Bytes value = in.bytes();
         return filter::binaryComponentComparator(std::move(value), in.smallNumber());
       }},
      {"LongComparator", [](In in) { return filter::longComparator(in.number()); }},
      {"BigDecimalComparator",
       [](In in) { return in.orRemember(filter::bigDecimalComparator(toS(in.any()[0]))); }},
      {"BitComparator",
       [](In in) {
         Bytes mask = in.bytes();
         return filter::bitComparator(std::move(mask), in.constant<Comparator::BitOp>("BitwiseOp", 1));
       }},
      {"NullComparator", [](In) { return filter::nullComparator(); }},
      {"RegexStringComparator",
       [](In in) {
         Bytes pattern = in.bytes();
         return filter::regexComparator(std::move(pattern),
                                        in.more() ? in.smallNumber() : Comparator::kDotAll);
       }},
      {"SubstringComparator", [](In in) { return filter::substringComparator(in.bytes()); }}};
  return kMakers;
}

template <class T>
Result<T> construct(const Makers<T>& makers, const Value& object, std::string_view noun) {
  const auto maker = makers.find(shortClassName(object));
  if (maker == makers.end()) return refusal("{} is not a {}", inspect(object), noun);
  Constructor arguments(object);
  return arguments.finish(maker->second(arguments));
}

Comparison Constructor::comparison() {
  const auto op = constant<CompareOp>("CompareOp");
  return {op, nextIs(Value::Kind::String) ? filter::binaryComparator(bytes())
                                          : orRemember(construct(comparatorMakers(), any(), "comparator"))};
}

template <bool kExclude>
FilterPtr singleColumnValue(Constructor& in) {
  return makeFilter(SingleColumnValueFilter{in.bytes(), in.bytes(), in.comparison(),
                                            in.setting("setFilterIfMissing").truthy(),
                                            toS(in.setting("setLatestVersionOnly")) != "false", kExclude});
}

FilterPtr dependentColumn(Constructor& in) {
  DependentColumnFilter made{in.bytes(), in.bytes(), in.more() && in.flag()};
  if (in.more()) made.test = in.comparison();
  return makeFilter(std::move(made));
}

FilterPtr columnPagination(Constructor& in) {
  ColumnPaginationFilter made{.limit = in.smallNumber()};
  if (in.nextIs(Value::Kind::String))
    made.columnOffset = in.bytes();
  else
    made.offset = in.smallNumber();
  return makeFilter(std::move(made));
}

FilterPtr filterList(Constructor& in) {
  FilterList made;
  if (in.nextIsEnum()) made.op = in.constant<FilterList::Operator>("FilterList.Operator", 1);
  for (const Value& member : in.list()) made.filters.push_back(in.filter(member));
  return makeFilter(std::move(made));
}

/// A filter of one list, whose entries `entryOf` makes.
template <class Kind, class EntryOf>
FilterPtr listFilter(Constructor& in, const EntryOf& entryOf) {
  std::vector<std::invoke_result_t<EntryOf, const Value&>> entries;
  for (const Value& item : in.list()) entries.push_back(entryOf(item));
  return makeFilter(Kind{std::move(entries)});
}

const Makers<FilterPtr>& filterMakers() {
  using In = Constructor&;
  using Item = const Value&;
  static const Makers<FilterPtr> kMakers = {
      {"RowFilter", [](In in) { return makeFilter(RowFilter{in.comparison()}); }},
      {"FamilyFilter", [](In in) { return makeFilter(FamilyFilter{in.comparison()}); }},
      {"QualifierFilter", [](In in) { return makeFilter(QualifierFilter{in.comparison()}); }},
      {"ValueFilter", [](In in) { return makeFilter(ValueFilter{in.comparison()}); }},
      {"PrefixFilter", [](In in) { return makeFilter(PrefixFilter{in.bytes()}); }},
      {"InclusiveStopFilter", [](In in) { return makeFilter(InclusiveStopFilter{in.bytes()}); }},
      {"PageFilter", [](In in) { return makeFilter(PageFilter{in.number()}); }},
      {"RandomRowFilter",
       [](In in) { return makeFilter(RandomRowFilter{std::strtof(toS(in.any()).c_str(), nullptr)}); }},
      {"ColumnPrefixFilter", [](In in) { return makeFilter(ColumnPrefixFilter{in.bytes()}); }},
      {"ColumnRangeFilter",
       [](In in) {
         return makeFilter(ColumnRangeFilter{in.bytesOrNil(), in.flag(), in.bytesOrNil(), in.flag()});
       }},
      {"ColumnCountGetFilter", [](In in) { return makeFilter(ColumnCountGetFilter{in.smallNumber()}); }},
      {"ColumnValueFilter",
       [](In in) { return makeFilter(ColumnValueFilter{in.bytes(), in.bytes(), in.comparison()}); }},
      {"KeyOnlyFilter", [](In in) { return makeFilter(KeyOnlyFilter{in.more() && in.flag()}); }},
      {"FirstKeyOnlyFilter", [](In) { return makeFilter(FirstKeyOnlyFilter{}); }},
      {"SkipFilter", [](In in) { return makeFilter(SkipFilter{in.filter(in.any())}); }},
      {"WhileMatchFilter", [](In in) { return makeFilter(WhileMatchFilter{in.filter(in.any())}); }},
      {"MultipleColumnPrefixFilter", [](In in) { return listFilter<MultipleColumnPrefixFilter>(in, toS); }},
      {"TimestampsFilter",
       [](In in) {
         return listFilter<TimestampsFilter>(in, [&](Item item) { return in.orRemember(integerOf(item)); });
       }},
      {"FuzzyRowFilter",
       [](In in) {
         return listFilter<FuzzyRowFilter>(
             in, [](Item pair) { return FuzzyRowFilter::Pattern{pair[0].text, pair[1].text}; });
       }},
      {"MultiRowRangeFilter",
       [](In in) {
         return listFilter<MultiRowRangeFilter>(in, [](Item range) {
           return MultiRowRangeFilter::Range{range[0].text, range[1].truthy(), range[2].text,
                                             range[3].truthy()};
         });
       }},
      {"SingleColumnValueFilter", singleColumnValue<false>},
      {"SingleColumnValueExcludeFilter", singleColumnValue<true>},
      {"DependentColumnFilter", dependentColumn},
      {"ColumnPaginationFilter", columnPagination},
      {"FilterList", filterList}};
  return kMakers;
}

}  // namespace

bool isFilterClass(std::string_view name) {
  return filterMakers().contains(name) || comparatorMakers().contains(name);
}

Result<FilterPtr> filterOf(const Value& object) { return construct(filterMakers(), object, "filter"); }

Result<Value> newFilterObject(const std::string& className, const Value& arguments) {
  Value object = Value::handle(className, {arguments, {.kind = Value::Kind::Hash}});
  if (comparatorMakers().contains(shortClassName(object))) {
    RS_TRY(construct(comparatorMakers(), object, "comparator"));
  } else {
    RS_LET(const auto made, filterOf(object));
    RS_TRY(filter::makeEvaluator(*made, false));
  }
  return object;
}

Result<void> changeFilterObject(Value& object, std::string_view method, const Value& arguments) {
  const std::string_view name = shortClassName(object);
  object.items.resize(2);
  if (name == "FilterList" && method == "addFilter") {
    object.items[0].items.push_back(arguments[0]);
    RS_TRY(filterOf(object));
    return {};
  }
  if (!name.starts_with("SingleColumnValue") ||
      (method != "setFilterIfMissing" && method != "setLatestVersionOnly")) {
    return notSupported(fmt::format("{}#{}", name, method));
  }
  // The first entry of a name is the one that is read.
  auto& settings = object.items[1].items;
  settings.insert(settings.begin(), {Value::string(method), arguments[0]});
  return {};
}

}  // namespace rowscope::shell
