#include "model/units.h"

#include <fmt/format.h>

namespace rowscope {

std::string countText(uint64_t count) { return fmt::format("{}", fmt::group_digits(count)); }

std::string sizeText(uint64_t bytes) {
  if (bytes < 1024) return fmt::format("{} B", bytes);
  double size = static_cast<double>(bytes) / 1024;
  std::string_view prefixes = "KMGTPE";
  for (; size >= 1024; prefixes.remove_prefix(1)) size /= 1024;
  return fmt::format("{:.{}f} {}B", size, size < 99.95 ? 1 : 0, prefixes.front());
}

}  // namespace rowscope
