// Just enough HTTP for GET /jmx: one request to a connection, and no body.

#include <absl/strings/str_split.h>

#include <algorithm>

#include "hbase/server/conversations.h"
#include "hbase/server/jmx_beans.h"
#include "os/text.h"

namespace rowscope::hbase::serving {
namespace {

constexpr size_t kLargestHttpHead = 16 << 10;

Bytes httpResponse(std::string_view status, std::string_view type, std::string_view body) {
  return fmt::format(
      "HTTP/1.1 {}\r\nContent-Type: {}; charset=utf-8\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{}",
      status, type, body.size(), body);
}

Bytes httpRefusal(std::string_view status, std::string_view reason) {
  return httpResponse(status, "text/plain", fmt::format("{}\n", reason));
}

std::string percentDecoded(std::string_view text) {
  std::string decoded;
  for (size_t i = 0; i < text.size(); ++i) {
    const auto escaped = text[i] == '%' ? leadingHexByte(text.substr(i + 1)) : std::nullopt;
    decoded += escaped.value_or(text[i]);
    if (escaped) i += 2;
  }
  return decoded;
}

std::vector<std::string> piecesOf(std::string_view text, char separator) {
  return absl::StrSplit(absl::string_view(text.data(), text.size()), separator);
}

/// As JMX reads `domain:key=value,...`: the keys in any order, and a lone `*` for any others.
bool fitsObjectName(const std::string& pattern, const std::string& name) {
  const std::vector<std::string> wanted = piecesOf(pattern, ':');
  const std::vector<std::string> actual = piecesOf(name, ':');
  if (wanted.size() != 2 || !os::fitsWildcards(wanted[0], actual[0])) return false;
  const std::vector<std::string> keys = piecesOf(wanted[1], ',');
  const std::vector<std::string> properties = piecesOf(actual[1], ',');
  const auto isThere = [&](const std::string& key) {
    return std::ranges::any_of(properties,
                               [&](const std::string& property) { return os::fitsWildcards(key, property); });
  };
  return (keys.size() == properties.size() || std::ranges::count(keys, "*") > 0) &&
         std::ranges::all_of(keys, isThere);
}

class JmxConversation final : public Conversation {
 public:
  explicit JmxConversation(Seat& seat) : seat_(seat) {}

  size_t take(BytesView input, const std::shared_ptr<Link>& link) override {
    if (input.substr(0, kLargestHttpHead).find("\r\n\r\n") != BytesView::npos) {
      respond(piecesOf(input.substr(0, input.find('\r')), ' '), link);
    } else if (input.size() >= kLargestHttpHead) {
      link->send(httpRefusal("431 Request Header Fields Too Large", "A request's head may have 16 KB"));
    } else {
      return 0;
    }
    link->hangUp();
    return input.size();
  }

  bool isGreeted() const override { return false; }

 private:
  void respond(const std::vector<std::string>& words, const std::shared_ptr<Link>& link) const {
    constexpr std::string_view kWithQuery = "/jmx?qry=";
    if (words.size() != 3 || words[0] != "GET")
      return link->send(httpRefusal("405 Method Not Allowed", "Only GET is supported"));
    const std::string& target = words[1];
    if (target != "/jmx" && (!target.starts_with(kWithQuery) || target.find('&') != std::string::npos)) {
      return link->send(httpRefusal("404 Not Found", "The sandbox serves only /jmx and /jmx?qry=PATTERN"));
    }
    const std::string pattern = target == "/jmx" ? "*:*" : percentDecoded(target.substr(kWithQuery.size()));
    link->promise(0);
    spawn(jmxDocument(seat_, [pattern](const std::string& name) { return fitsObjectName(pattern, name); }),
          [link](const Outcome<std::string>& document) {
            link->answer(0,
                         document ? httpResponse("200 OK", "application/json", *document)
                                  : httpRefusal("503 Service Unavailable", document.error().message),
                         {});
          });
  }

  Seat& seat_;
};

}  // namespace

std::unique_ptr<Conversation> jmxConversation(Seat& seat) { return std::make_unique<JmxConversation>(seat); }

}  // namespace rowscope::hbase::serving
