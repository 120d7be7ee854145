#include "model/phrase.h"

namespace rowscope {

std::string Phrase::fill(std::string_view translation) const {
  std::string text;
  while (!translation.empty()) {
    const bool opensBlank = translation.size() >= 3 && translation[0] == '{' && translation[1] >= '0' &&
                            static_cast<size_t>(translation[1] - '0') < arguments.size();
    const std::string_view rest = opensBlank ? translation.substr(2) : "";
    if (rest.starts_with('}')) {
      text += arguments[translation[1] - '0'];
      translation = rest.substr(1);
    } else if (rest.starts_with(":s}")) {
      if (arguments[translation[1] - '0'] != "1") text += 's';
      translation = rest.substr(3);
    } else {
      text += translation.front();
      translation.remove_prefix(1);
    }
  }
  return text;
}

}  // namespace rowscope
