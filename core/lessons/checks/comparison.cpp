#include <algorithm>

#include "lessons/checks/rules.h"

namespace rowscope::lessons {
namespace {

std::string briefly(BytesView item) {
  constexpr size_t kLongest = 120;
  return readableBytes(item.substr(0, kLongest)) + (item.size() > kLongest ? "…" : "");
}

std::optional<std::string> firstMissing(const Patterns& patterns, const std::vector<bool>& found) {
  const auto missing = std::find(found.begin(), found.end(), false);
  return missing == found.end() ? std::nullopt : std::optional(patterns.text(missing - found.begin()));
}

}  // namespace

Fault faultAmong(std::initializer_list<Measure> measures) {
  for (const auto& [bound, found, what] : measures) {
    if (!bound.accepts(found))
      return say("{}: {}, but it should be {}.", "{}：{}，应为{}。", what, found, bound.words());
  }
  return std::nullopt;
}

Comparison::Comparison(const Expected& expected)
    : expected_(expected),
      inExactly_(expected.exactly ? expected.exactly->size() : 0),
      inHas_(expected.has.size()) {}

void Comparison::add(const CellBuffer& cells) {
  for (const Cell cell : cells) {
    if (expected_.part == Expected::Part::Values) {
      addItem(Bytes(cell.value));
    } else if (expected_.part == Expected::Part::Cells) {
      addItem(fmt::format("{} {}:{}={}", cell.row, cell.family, cell.qualifier,
                          cell.isDelete() ? fmt::format("<{}>", nameOf(cell.type)) : Bytes(cell.value)));
    } else if (cell.row != lastRow_) {
      addItem(lastRow_ = cell.row);
    }
  }
}

void Comparison::addItem(const Bytes& item) {
  const size_t place = items_++;
  if (const auto index = expected_.has.find(item, inHas_)) {
    inHas_[*index] = true;
    ++matched_;
  }
  if (!stranger_ && expected_.lacks.find(item)) stranger_ = item;
  if (!expected_.exactly) return;
  const auto index = expected_.exactly->find(item, inExactly_);
  if (!index) {
    if (!stranger_) stranger_ = item;
    return;
  }
  inExactly_[*index] = true;
  ++matched_;
  if (*index != place && !misplaced_ && place < inExactly_.size())
    misplaced_ = {item, expected_.exactly->text(place)};
}

Fault Comparison::fault(const Text& subject) const {
  auto missing = expected_.exactly ? firstMissing(*expected_.exactly, inExactly_) : std::nullopt;
  if (!missing) missing = firstMissing(expected_.has, inHas_);
  if (missing && stranger_) {
    return say("{} lacks “{}”, and has “{}”, which should not be there.", "{}缺少“{}”，却多了不该有的“{}”。",
               subject, *missing, briefly(*stranger_));
  }
  if (missing) return say("{} lacks “{}”.", "{}缺少“{}”。", subject, *missing);
  if (stranger_)
    return say("{} has “{}”, which should not be there.", "{}里有不该有的“{}”。", subject,
               briefly(*stranger_));
  if (!misplaced_ || expected_.anyOrder) return std::nullopt;
  return say("{} is in the wrong order: “{}” comes where “{}” should.",
             "{}的顺序不对：“{}”所在的位置应该是“{}”。", subject, briefly(misplaced_->first),
             misplaced_->second);
}

double Comparison::likeness() const {
  const size_t all = inExactly_.size() + inHas_.size() + items_ - std::min(matched_, items_);
  return all == 0 ? 1 : static_cast<double>(matched_) / static_cast<double>(all);
}

}  // namespace rowscope::lessons
