#include "monitor/csv.h"

#include <fmt/chrono.h>

#include "transfer/export_form.h"

namespace rowscope::monitor {
namespace {

std::string csvText(BytesView text) {
  std::string field;
  if (!text.empty()) transfer::appendExportField(field, text);
  return field;
}

template <class Number>
std::string csvNumber(Number value) {
  return std::isnan(value) ? "" : fmt::format("{}", value);
}

std::string csvTimes(TimeSpan time) {
  const auto text = [](int64_t ms) {
    return fmt::format("{:%FT%T}.{:03}Z", fmt::gmtime(ms / 1000), ms % 1000);
  };
  return text(time.fromMs) + "," + text(time.toMs);
}

}  // namespace

std::string csvOf(std::span<const Series> series) {
  std::string csv = "subject,figure,from,to,mean,peak\n";
  for (const Series& one : series) {
    const std::string subject = one.subject.level == Level::Cluster ? "cluster" : csvText(one.subject.key);
    for (const Point& point : one.points)
      csv += fmt::format("{},{},{},{},{}\n", subject, infoOf(one.figure).id, csvTimes(point.time),
                         csvNumber(point.mean), csvNumber(point.peak));
  }
  return csv;
}

std::string csvOf(const HeatMap& map) {
  std::vector<std::string> times;
  times.reserve(map.columns.size());
  for (const HeatColumn& column : map.columns) times.push_back(csvTimes(column.time));
  std::string csv = "table,start,end,server,from,to,mean,peak\n";
  for (size_t row = 0; row < map.rows.size(); ++row) {
    const HeatRow& own = map.rows[row];
    const std::string keys =
        fmt::format("{},{},{},{}", csvText(own.table.text()), csvText(own.startKey), csvText(own.endKey),
                    own.server.empty() ? "" : csvText(own.server.address()));
    for (size_t column = 0; column < times.size(); ++column) {
      const HeatCell& cell = map.at(row, column);
      csv += fmt::format("{},{},{},{}\n", keys, times[column], csvNumber(cell.mean), csvNumber(cell.peak));
    }
  }
  return csv;
}

std::string csvOf(std::span<const RollUp> rows, std::span<const Figure> figures) {
  std::string csv = "subject";
  for (const Figure figure : figures) csv += fmt::format(",{}", infoOf(figure).id);
  for (const RollUp& row : rows) {
    csv += "\n" + (row.subject.level == Level::Cluster ? "cluster" : csvText(row.subject.key));
    for (const Figure figure : figures) csv += "," + csvNumber(row[figure].value_or(NAN));
  }
  return csv + "\n";
}

}  // namespace rowscope::monitor
