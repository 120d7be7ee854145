#include "hbase/stubs/web_port.h"

#include <curl/curl.h>

#include "hbase/security/credentials.h"

namespace rowscope::hbase {
namespace {

constexpr long kWebTimeoutMs = 5'000;
constexpr size_t kMaxWebPageBytes = 16 << 20;

struct WebAnswer {
  long status = 0;
  std::string body;
};

using CurlList = std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)>;

CurlList curlListOf(const std::string& entry) {
  return {entry.empty() ? nullptr : curl_slist_append(nullptr, entry.c_str()), curl_slist_free_all};
}

size_t appendHttpBody(char* data, size_t, size_t count, void* target) {
  auto& body = *static_cast<std::string*>(target);
  if (body.size() + count > kMaxWebPageBytes) return 0;
  body.append(data, count);
  return count;
}

CURLcode shareTlsContext(CURL*, void* curlContext, void* own) {
  static_cast<const TlsContext*>(own)->copyTo(static_cast<SSL_CTX*>(curlContext));
  return CURLE_OK;
}

Result<WebAnswer> httpGet(const Route& route, const Endpoint& advertised, std::string_view path,
                          const std::string& header) {
  static const CURLcode initialised = curl_global_init(CURL_GLOBAL_DEFAULT);
  const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> curl(curl_easy_init(), curl_easy_cleanup);
  if (initialised != CURLE_OK || !curl) return Error(ErrorCode::Unreachable, "libcurl did not start");

  const Credentials* credentials = route.credentials.get();
  const TlsContext* tls = credentials && credentials->webTls ? &*credentials->webTls : nullptr;
  if (tls) {
    if (curl_easy_setopt(curl.get(), CURLOPT_SSL_CTX_FUNCTION, shareTlsContext) != CURLE_OK) {
      return Error(ErrorCode::Unreachable, "HTTPS needs a libcurl that is built on OpenSSL");
    }
    curl_easy_setopt(curl.get(), CURLOPT_SSL_CTX_DATA, tls);
    curl_easy_setopt(curl.get(), CURLOPT_CAINFO, nullptr);
    curl_easy_setopt(curl.get(), CURLOPT_CAPATH, nullptr);
    curl_easy_setopt(curl.get(), CURLOPT_SSL_VERIFYHOST, tls->verifiesHostName() ? 2L : 0L);
  }

  // The URL keeps the advertised name, which is the one in the server's certificate and principal.
  const std::string url = fmt::format("{}://{}{}", tls ? "https" : "http", advertised.text(), path);
  const CurlList mapping = curlListOf("::" + route.map(advertised).text());
  const CurlList headers = curlListOf(header);
  WebAnswer answer;
  curl_easy_setopt(curl.get(), CURLOPT_URL, url.c_str());
  curl_easy_setopt(curl.get(), CURLOPT_CONNECT_TO, mapping.get());
  curl_easy_setopt(curl.get(), CURLOPT_HTTPHEADER, headers.get());
  // Both are always set, so that the environment's proxy settings play no part. The h resolves names
  // remotely.
  curl_easy_setopt(curl.get(), CURLOPT_PROXY,
                   (route.proxy ? "socks5h://" + route.proxy->text() : "").c_str());
  curl_easy_setopt(curl.get(), CURLOPT_NOPROXY, "");
  curl_easy_setopt(curl.get(), CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(curl.get(), CURLOPT_TIMEOUT_MS, kWebTimeoutMs);
  curl_easy_setopt(curl.get(), CURLOPT_WRITEFUNCTION, appendHttpBody);
  curl_easy_setopt(curl.get(), CURLOPT_WRITEDATA, &answer.body);
  const CURLcode code = curl_easy_perform(curl.get());
  if (code == CURLE_WRITE_ERROR) return Error(ErrorCode::Unreachable, "its answer is larger than 16 MiB");
  if (code != CURLE_OK) return Error(ErrorCode::Unreachable, curl_easy_strerror(code));
  curl_easy_getinfo(curl.get(), CURLINFO_RESPONSE_CODE, &answer.status);
  return answer;
}

}  // namespace

Result<std::string> fetchWebPage(const Route& route, const Endpoint& advertised, std::string_view path) {
  RS_LET(WebAnswer answer, httpGet(route, advertised, path, {}));
  const bool hasKerberos = route.credentials && route.credentials->kerberos;
  if (answer.status == 401 && hasKerberos) {
    const auto token = route.credentials->negotiateWith(advertised.host);
    if (!token) return Error(ErrorCode::Unreachable, token.error().message);
    RS_LET(answer, httpGet(route, advertised, path, "Authorization: " + *token));
  }
  if (answer.status == 401 || answer.status == 403) {
    return Error(ErrorCode::Unreachable, hasKerberos ? "it refuses this user" : "it needs a login");
  }
  if (answer.status != 200) {
    return makeError(ErrorCode::Unreachable, "it answers with HTTP status {}", answer.status);
  }
  return std::move(answer.body);
}

}  // namespace rowscope::hbase
