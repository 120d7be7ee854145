#include "tester/output/dialect.h"

#include <fmt/format.h>
#include <algorithm>
#include <set>

#include "model/text.h"
#include "tester/words.h"

namespace rowscope::tester {
namespace {

using recipe::Expression;
using recipe::Function;
using recipe::ValueType;

/// Mirrors recipe::Evaluator: each method writes an expression of one type.
class Translator {
 public:
  explicit Translator(const Dialect& dialect) : dialect_(dialect) {}

  std::string bytes(const Expression& node) {
    if (node.type != ValueType::Binary) return call("utf8", {text(node)});
    if (node.function == Function::Literal) return dialect_.quoteBytes(node.text);
    if (node.function == Function::Unhex) return call("unhex", {text(node.inputs.front())});
    if (node.function == Function::Concat) {
      std::vector<std::string> inputs;
      for (const Expression& input : node.inputs) inputs.push_back(bytes(input));
      return call("join", inputs);
    }
    return call("bigEndian", {number(node.inputs.front()), std::to_string(node.binaryWidth())});
  }

  std::string call(std::string_view helper, const std::vector<std::string>& arguments) {
    const Helper& found = *std::ranges::find_if(dialect_.helpers, [&](const Helper& each) {
      return recipe::foldedName(each.name) == recipe::foldedName(helper);
    });
    use(found);
    return fmt::format("{}({})", found.name, fmt::join(arguments, ", "));
  }

  bool uses(std::string_view helper) const { return used_.contains(helper); }

 private:
  void use(const Helper& helper) {
    if (!used_.insert(helper.name).second) return;
    for (const Helper& other : dialect_.helpers) {
      const auto isCalledAfter = [&](char before) {
        return helper.code.find(fmt::format("{}{}(", before, other.name)) != std::string_view::npos;
      };
      if (isCalledAfter(' ') || isCalledAfter('(')) use(other);
    }
  }

  std::string text(const Expression& node) {
    if (node.function == Function::Literal) return dialect_.quoteText(node.text);
    if (node.function == Function::Column) return call("field", {"record", dialect_.quoteText(node.text)});
    if (node.isBucketNumber()) return zeroPadded(call("decimal", {number(node)}), node.paddedDigits(10));
    if (node.isNumeric()) return call("decimal", {number(node)});
    const std::string amount = std::to_string(node.amount);
    if (node.isHash()) return node.amount > 0 ? call("left", {hashDigits(node), amount}) : hashDigits(node);
    const Expression& input = node.inputs.front();
    switch (node.function) {
      case Function::Hex:
        return hexDigits(input);
      case Function::Date:
        return call("formatDate", {time(input), dialect_.quoteText(node.text)});
      case Function::Left:
      case Function::Right:
        return call(infoOf(node.function).name, {text(input), amount});
      case Function::Pad:
      case Function::PadRight:
        return call(infoOf(node.function).name, {text(input), amount, dialect_.quoteText(node.text)});
      case Function::Concat:
        return joinEach(node.inputs, " + ", [&](const Expression& each) { return text(each); });
      default:
        return call(infoOf(node.function).name, {text(input)});
    }
  }

  std::string zeroPadded(const std::string& digits, int width) {
    return width > 1 ? call("pad", {digits, std::to_string(width), "\"0\""}) : digits;
  }

  std::string hash32(const Expression& node) {
    if (node.function == Function::HashCode) return call("javaHash", {text(node.inputs.front())});
    return call(infoOf(node.function).name, {bytes(node.inputs.front())});
  }

  std::string hashDigits(const Expression& node) {
    if (node.function != Function::Md5 && node.function != Function::Sha256)
      return call("hex32", {hash32(node)});
    return call(infoOf(node.function).name, {bytes(node.inputs.front())});
  }

  std::string hexDigits(const Expression& input) {
    if (!input.isNumeric()) return call("hexOf", {bytes(input)});
    if (input.isHash()) return hashDigits(input);
    return zeroPadded(call("hex64", {number(input)}), input.isBucketNumber() ? input.paddedDigits(16) : 16);
  }

  std::string time(const Expression& node) {
    return node.type == ValueType::Time ? number(node) : call("toMillis", {text(node)});
  }

  std::string number(const Expression& node) {
    if (!node.isNumeric()) return call(node.isHash() ? "digestNumber" : "toNumber", {text(node)});
    if (node.isHash()) return hash32(node);
    const std::string amount = fmt::format("{}{}", node.amount, dialect_.longSuffix);
    const std::string position(dialect_.recordNumber);
    switch (node.function) {
      case Function::Sequence:
        return position + " + 1";
      case Function::RoundRobin:
        return call("mod", {position, amount});
      case Function::Random:
        return call("mod", {call("scramble", {position}), amount});
      case Function::Millis:
        return time(node.inputs.front());
      case Function::Seconds:
        return call("div", {time(node.inputs.front()), "1000"});
      case Function::Bucket:
        return call("bucket", {time(node.inputs.front()), amount});
      case Function::Abs:
        return call("absolute", {number(node.inputs.front())});
      case Function::ReverseTime:
        return call("reverseTime", {number(node.inputs.front())});
      default:
        return call(infoOf(node.function).name, {number(node.inputs.front()), amount});
    }
  }

  const Dialect& dialect_;
  std::set<std::string_view> used_;
};

}  // namespace

Translation translateRecipe(const recipe::Recipe& recipe, const Dialect& dialect,
                            std::string_view ownImports) {
  Translator translator(dialect);
  Translation translation;
  for (const Expression& part : recipe.parts()) translation.parts.push_back(translator.bytes(part));
  translator.call("join", {});
  std::vector<std::string_view> imports = splitWords(ownImports, '\n');
  for (const Helper& helper : dialect.helpers) {
    if (!translator.uses(helper.name)) continue;
    translation.helpers += helper.code;
    for (const std::string_view line : splitWords(helper.imports, '\n')) imports.push_back(line);
  }
  for (const std::string_view line : std::set(imports.begin(), imports.end()))
    translation.imports += fmt::format("{}\n", line);
  return translation;
}

}  // namespace rowscope::tester
