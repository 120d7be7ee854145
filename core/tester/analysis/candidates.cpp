#include "tester/analysis/candidates.h"

#include <algorithm>
#include <numeric>

#include "model/numbers.h"
#include "model/text.h"
#include "recipe/hashes.h"
#include "recipe/splits.h"

namespace rowscope::tester {
namespace {

using ColumnList = std::vector<size_t>;

constexpr int kRegionsPerServer = 4;
constexpr size_t kMaxFieldInKey = 100;
constexpr size_t kMaxAddedColumns = 4;

template <class T>
void addOnce(std::vector<T>& list, T entry) {
  if (std::ranges::find(list, entry) == list.end()) list.push_back(std::move(entry));
}

struct ColumnShape {
  size_t shortest = SIZE_MAX;
  size_t longest = 0;
  bool digits = true;
  bool underscores = false;
};

ColumnShape shapeOf(const Column& column) {
  ColumnShape shape;
  for (size_t i = 0; i < column.values.size(); ++i) {
    const BytesView value = column.values[i];
    shape.shortest = std::min(shape.shortest, value.size());
    shape.longest = std::max(shape.longest, value.size());
    shape.digits = shape.digits && parseInteger<uint64_t>(value);
    shape.underscores |= value.find('_') != BytesView::npos;
  }
  return shape;
}

/// The records that the columns so far do not tell apart, each with a hash of those columns.
using Twins = std::vector<std::pair<int64_t, uint32_t>>;

Twins twinsLeftBy(const Column& column, Twins twins) {
  for (auto& [hash, record] : twins) hash = recipe::scramble(hash + column.codes[record]);
  std::ranges::sort(twins);
  Twins left;
  for (size_t i = 0; i < twins.size(); ++i) {
    const bool likeLast = i > 0 && twins[i - 1].first == twins[i].first;
    if (likeLast || (i + 1 < twins.size() && twins[i + 1].first == twins[i].first)) left.push_back(twins[i]);
  }
  return left;
}

class CandidateMaker {
 public:
  explicit CandidateMaker(const Scenario& scenario) : scenario_(scenario), records_(*scenario.records) {
    for (const Column& column : records_.columns) shapes_.push_back(shapeOf(column));
  }

  Result<std::vector<Design>> make(const api::Context& context) {
    for (const ColumnList& lead : leads()) {
      ColumnList columns = lead;
      if (anyQuery(&ReadQuery::needsTime)) addOnce(columns, scenario_.timeline->column);
      for (const PreparedQuery& query : scenario_.queries) {
        if (query.query.kind != ReadQuery::Kind::Record) continue;
        for (const size_t column : query.columns) addOnce(columns, column);
      }
      RS_TRY(makeUnique(columns, context));
      if (!columns.empty()) addDesigns(lead, columns);
    }
    if (designs_.empty()) {
      return makeError(ErrorCode::InvalidArgument, "no column is always filled and at most {} bytes long",
                       kMaxFieldInKey);
    }
    return std::move(designs_);
  }

 private:
  template <class Predicate>
  bool anyQuery(Predicate predicate) const {
    return std::ranges::any_of(scenario_.conditions.queries, predicate);
  }
  bool isTime(size_t column) const { return scenario_.timeline && scenario_.timeline->column == column; }
  bool isUsable(size_t column) const {
    return shapes_[column].shortest > 0 && shapes_[column].longest <= kMaxFieldInKey;
  }

  /// What each query knows. An empty lead puts time first.
  std::vector<ColumnList> leads() const {
    std::vector<ColumnList> found;
    for (const PreparedQuery& query : scenario_.queries) {
      ColumnList lead = query.columns;
      if (lead.size() > 1) std::erase_if(lead, [&](size_t column) { return isTime(column); });
      addOnce(found, std::move(lead));
    }
    if (!found.empty()) return found;
    std::optional<size_t> richest;
    for (size_t i = 0; i < shapes_.size(); ++i) {
      if (!isUsable(i) || isTime(i)) continue;
      if (!richest || records_.columns[i].values.size() > records_.columns[*richest].values.size())
        richest = i;
    }
    return {richest ? ColumnList{*richest} : ColumnList{}};
  }

  /// Adds, one at a time, the column that tells most records apart. Time wins a tie, being the likeliest to
  /// go on doing so in data that is yet to come.
  Result<void> makeUnique(ColumnList& columns, const api::Context& context) const {
    Twins twins(records_.size());
    for (uint32_t record = 0; record < twins.size(); ++record) twins[record].second = record;
    for (const size_t column : columns) twins = twinsLeftBy(records_.columns[column], std::move(twins));
    for (size_t added = 0; added < kMaxAddedColumns && !twins.empty(); ++added) {
      std::optional<size_t> best;
      Twins fewest = twins;
      for (size_t i = 0; i < shapes_.size(); ++i) {
        RS_TRY(context.check());
        if (!isUsable(i) || std::ranges::count(columns, i) > 0) continue;
        Twins left = twinsLeftBy(records_.columns[i], twins);
        if (left.size() < fewest.size() || (best && isTime(i) && left.size() == fewest.size())) {
          best = i;
          fewest = std::move(left);
        }
      }
      if (!best) break;
      columns.push_back(*best);
      twins = std::move(fewest);
    }
    return {};
  }

  std::string nameOf(size_t column) const { return recipe::quoteColumn(records_.names[column]); }

  /// The column as a part of a key that sorts as its values do.
  std::string partFor(size_t column) const {
    const ColumnShape& shape = shapes_[column];
    const bool varies = shape.shortest != shape.longest;
    if (isTime(column) &&
        anyQuery([](const ReadQuery& query) { return query.kind == ReadQuery::Kind::Latest; })) {
      return fmt::format("{{reverseTime(millis({}))}}", nameOf(column));
    }
    if (isTime(column) && varies) return fmt::format("{{millis({})}}", nameOf(column));
    if (shape.digits && varies) return fmt::format("{{pad({}, {})}}", nameOf(column), shape.longest);
    return fmt::format("{{{}}}", nameOf(column));
  }

  std::string hashInput(const ColumnList& columns) const {
    const std::string names = joinEach(columns, ", ", [&](size_t column) { return nameOf(column); });
    return columns.size() > 1 ? fmt::format("concat({})", names) : names;
  }

  void addDesigns(const ColumnList& lead, const ColumnList& columns) {
    const bool underscores =
        std::ranges::any_of(columns, [&](size_t column) { return shapes_[column].underscores; });
    const std::string separator = underscores ? "|" : "_";
    std::string rest;
    for (size_t i = 1; i < columns.size(); ++i) rest += separator + partFor(columns[i]);
    const std::string body = partFor(columns.front()) + rest;
    const int servers = scenario_.conditions.servers;
    const int regions = servers * kRegionsPerServer;
    const std::string quantiles = fmt::format("quantiles:{}", regions);

    addOnce(designs_, {body, quantiles});
    if (!lead.empty()) {
      addOnce(designs_, {fmt::format("{{md5({}, 4)}}{}{}", hashInput(lead), separator, body),
                         fmt::format("hex:{}", regions)});
      if (shapes_[lead.front()].digits && !isTime(lead.front())) {
        addOnce(designs_, {fmt::format("{{reverse({})}}{}", nameOf(lead.front()), rest),
                           fmt::format("decimal:{}", regions)});
      }
    }
    // Buckets over the whole key spread even one busy entity, at the price of a scan in each.
    if (servers == 1) return;
    const size_t digits = std::to_string(servers - 1).size();
    std::vector<Bytes> points;
    for (int bucket = 1; bucket < servers; ++bucket) points.push_back(fmt::format("{:0{}}", bucket, digits));
    addOnce(designs_,
            {fmt::format("{{mod(murmur3({}), {})}}{}{}", hashInput(columns), servers, separator, body),
             recipe::formatSplits(points)});
  }

  const Scenario& scenario_;
  const Records& records_;
  std::vector<ColumnShape> shapes_;
  std::vector<Design> designs_;
};

}  // namespace

Result<std::vector<Design>> candidateDesigns(const Scenario& scenario, const api::Context& context) {
  return CandidateMaker(scenario).make(context);
}

}  // namespace rowscope::tester
