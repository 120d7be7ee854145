#pragma once

#include <filesystem>
#include <string>

namespace rowscope::testing {

/// The folder with the hbase-site.xml, keytabs and certificates of the `./dev hbase` instance of that name.
/// Its KDC becomes the one for this program and those that it starts. Ends the test program if it is not
/// running.
std::filesystem::path useSecuredCluster(const std::string& name);

}  // namespace rowscope::testing
