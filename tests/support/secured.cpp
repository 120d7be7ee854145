#include "support/secured.h"

#include <QByteArray>

#include "support/programs.h"

namespace rowscope::testing {

std::filesystem::path useSecuredCluster(const std::string& name) {
  const auto output = devHBase({"conf", "--name", name});
  if (output.exitCode != 0) qFatal("Apache HBase is not running: %s", output.err.c_str());
  std::filesystem::path conf = output.out.substr(0, output.out.find('\n'));
  qputenv("KRB5_CONFIG", (conf / "krb5.conf").c_str());
  return conf;
}

}  // namespace rowscope::testing
