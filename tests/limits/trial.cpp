#include "limits/trial.h"

#include <fstream>

#include "connect/connect.h"
#include "support/cli.h"
#include "support/test.h"

namespace rowscope::testing {

Result<void> tryCli(std::vector<std::string> arguments, std::string_view expected,
                    const std::string& cluster) {
  if (!cluster.empty()) arguments.insert(arguments.begin(), {"--cluster", cluster});
  const ProgramOutput output = runCli(arguments);
  const std::string printed = output.out + output.err;
  if (output.exitCode < 0) return Error(ErrorCode::Failed, "rowscope-cli crashed, or passed a cap");
  if (output.exitCode > 0) return Error(ErrorCode::Failed, printed);
  if (printed.find(expected) != std::string::npos) return {};
  return makeError(ErrorCode::Failed, "rowscope-cli succeeded, but did not print '{}'", expected);
}

Result<void> runInShell(const std::string& script, std::string_view expected) {
  return tryCli({"shell", "-n", fileWith("script.rb", "create 't', 'f'\n" + script + '\n')}, expected);
}

std::shared_ptr<client::Client> temporarySandbox() { return must(connect::open("temp:")).client; }

std::shared_ptr<client::Client> sandboxWithTable(Attributes family) {
  auto client = temporarySandbox();
  must(client->call(api::CreateTable{
      .schema = {.name = "t", .families = {{.name = "f", .attributes = std::move(family)}}}}));
  return client;
}

std::string fileWith(const std::filesystem::path& path, std::string_view contents) {
  const auto whole = std::filesystem::absolute(path);
  std::filesystem::create_directories(whole.parent_path());
  std::ofstream(whole, std::ios::binary) << contents;
  return whole;
}

std::string repeated(std::string_view text, size_t count) {
  std::string all;
  for (size_t i = 0; i < count; ++i) all += text;
  return all;
}

std::string padded(std::string text, size_t size, char filler) {
  text.resize(size, filler);
  return text;
}

}  // namespace rowscope::testing
