#include "workload/sample_table.h"

#include <fmt/chrono.h>

#include <array>
#include <random>

#include "workload/generated_table.h"

namespace rowscope::workload {
namespace {

constexpr std::string_view kTripsAttribute = "ROWSCOPE_SAMPLE_TRIPS";
constexpr uint64_t kVehicles = 2000;
constexpr int kSampleRegions = 12;
constexpr std::time_t kFirstTrip = 1704067200;  // 2024-01-01 00:00:00
constexpr std::time_t kSecondsBetweenTrips = 5;

struct City {
  std::string_view name;
  std::string_view plate;
  double longitude;
  double latitude;
};

constexpr std::array<City, 5> kCities = {{{"北京", "京A", 116.40, 39.90},
                                          {"上海", "沪B", 121.47, 31.23},
                                          {"广州", "粤A", 113.26, 23.13},
                                          {"杭州", "浙A", 120.16, 30.27},
                                          {"成都", "川A", 104.07, 30.57}}};

/// The standard fixes this generator's output, unlike that of its distributions, so trips are the same
/// everywhere.
std::minstd_rand chanceOf(uint64_t trip) { return std::minstd_rand((trip + 1) * 0x9E3779B97F4A7C15 >> 33); }

const City& cityOf(uint64_t vehicle) { return kCities[vehicle % kCities.size()]; }

std::string plateOf(uint64_t vehicle) {
  return fmt::format("{}{}", cityOf(vehicle).plate, 10000 + (2345 + vehicle * 7919) % 90000);
}

std::tm timeOf(uint64_t trip) {
  return fmt::gmtime(kFirstTrip + static_cast<std::time_t>(trip) * kSecondsBetweenTrips);
}

}  // namespace

Bytes tripKey(uint64_t trip) {
  const std::string plate = plateOf(chanceOf(trip)() % kVehicles);
  return fmt::format("{}_{}_{:%Y%m%d%H%M%S}", toHex(md5(plate).substr(0, 1)), plate, timeOf(trip));
}

Mutation tripRow(uint64_t trip) {
  auto chance = chanceOf(trip);
  const uint64_t vehicle = chance() % kVehicles;
  const City& city = cityOf(vehicle);
  const auto near = [&](double centre) {
    return fmt::format("{:.5f}", centre + static_cast<double>(chance() % 30000) / 1e5 - 0.15);
  };
  const double kilometres = static_cast<double>(10 + chance() % 290) / 10;
  const bool cancelled = chance() % 20 == 0;

  Mutation put = Mutation::put(tripKey(trip));
  put.add("info", "driver", fmt::format("D{:05}", vehicle));
  put.add("info", "passenger", fmt::format("P{:07}", chance() % 500000));
  put.add("info", "status", cancelled ? "cancelled" : "finished");
  put.add("location", "city", city.name);
  put.add("location", "start_lat", near(city.latitude));
  put.add("location", "start_lng", near(city.longitude));
  // A cancelled trip has no more columns, which shows that rows are sparse.
  if (cancelled) return put;
  put.add("info", "distance_km", fmt::format("{:.1f}", kilometres));
  put.add("info", "fare", fmt::format("{:.2f}", 13 + 2.3 * kilometres));
  put.add("location", "end_lat", near(city.latitude));
  put.add("location", "end_lng", near(city.longitude));
  return put;
}

Result<void> loadSampleTable(client::Client& client, const TableName& table, uint64_t trips,
                             const LoadProgress& progress, const api::Context& context) {
  GeneratedTable generated{
      .creation = {.schema = {.name = table,
                              .families = {{.name = "info", .attributes = {{"VERSIONS", "3"}}},
                                           {.name = "location"}}}},
      .mark = kTripsAttribute,
      .rows = trips,
      .row = tripRow};
  for (int i = 1; i < kSampleRegions; ++i)
    generated.creation.splits.push_back(fmt::format("{:02x}", 256 * i / kSampleRegions));
  return loadGeneratedTable(client, std::move(generated), progress, context);
}

bool isSampleTable(const TableSchema& schema) { return schema.attributes.contains(kTripsAttribute); }

uint64_t loadedTrips(const TableSchema& schema) { return loadedRows(schema, kTripsAttribute); }

}  // namespace rowscope::workload
