#include <QTemporaryDir>

#include <array>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "support/programs.h"
#include "support/test.h"
#include "wire/rpc.h"

namespace rowscope::testing {
namespace {

using ProtoEdits = std::vector<std::pair<std::string, std::string>>;

template <class Request>
void listCall(std::string& calls) {
  using Rpc = wire::Rpc<Request>;
  if (Rpc::kService == wire::Service::None) return;
  const std::array services = {"ClientService", "AdminService", "MasterService"};
  calls += fmt::format("{} {} {} {}\n", services.at(static_cast<size_t>(Rpc::kService)), Rpc::kMethod,
                       typename Rpc::Message().GetTypeName(), typename Rpc::Reply().GetTypeName());
}

std::string hbaseCalls() {
  std::string calls;
#define ROWSCOPE_LIST_CALL(Request) listCall<api::Request>(calls);
  ROWSCOPE_MASTER_CALLS(ROWSCOPE_LIST_CALL)
  ROWSCOPE_REGION_SERVER_CALLS(ROWSCOPE_LIST_CALL)
  return calls;
}

/// Compares an edited copy of our .proto files, and the list of calls, with HBase's jars.
ProgramOutput compareWithHBase(const ProtoEdits& edits, const std::string& calls) {
  const QTemporaryDir scratch;
  const std::filesystem::path root = scratch.path().toStdString();
  const std::string set = root / "descriptors";
  std::filesystem::create_directories(root / "wire/proto");
  std::vector<std::string> arguments = {"--include_source_info", "--descriptor_set_out=" + set,
                                        "--proto_path=" + root.string()};
  for (const auto& file : std::filesystem::directory_iterator(sourcePath("core/wire/proto"))) {
    if (file.path().filename() == "own.proto" || file.path().filename() == "inside.proto") continue;
    std::string text = (std::ostringstream() << std::ifstream(file.path()).rdbuf()).str();
    for (const auto& [from, to] : edits) {
      if (const size_t at = text.find(from); at != std::string::npos) text.replace(at, from.size(), to);
    }
    arguments.push_back(root / "wire/proto" / file.path().filename());
    std::ofstream(arguments.back()) << text;
  }
  ProgramOutput compiled = runProgram("protoc", arguments);
  if (compiled.exitCode != 0) return compiled;
  return devHBase({"java", "--version", "2.6", "--", sourcePath("tests/wire/CompareDescriptors.java"), set},
                  calls);
}

}  // namespace

class WireDescriptors : public QObject {
  Q_OBJECT

 private slots:
  void agreeWithHBase() {
    const ProgramOutput output = compareWithHBase({}, hbaseCalls());
    QVERIFY2(output.exitCode == 0, (output.out + output.err).c_str());
    VERIFY_CONTAINS(output.out, "0 differences");
    qInfo("%s", output.out.c_str());
  }

  void plantedMistakesAreFound() {
    const ProgramOutput output = compareWithHBase(
        {{"bytes start_row = 3;\n  optional bytes stop_row = 4;",
          "bytes start_row = 4;\n  optional bytes stop_row = 3;"},
         {"int64 page_size", "sint64 page_size"},
         {"DELETE_COLUMN = 12", "DELETE_COLUMN = 13"},
         {"include_start_row = 21 [default = true]", "include_start_row = 21"},
         {"repeated bytes split_keys", "optional bytes split_keys"},
         {"  required bool len_as_val = 1;\n", ""},
         {"message PageFilter", "message PagingFilter {}\nmessage PageFilter"}},
        "MasterService TruncateTable rowscope.pb.TruncateTableRequest rowscope.pb.ProcedureStarted\n"
        "ClientService Get rowscope.pb.ScanRequest rowscope.pb.GetResponse\n");
    QCOMPARE(output.exitCode, 1);
    for (const char* mistake : {"Scan.start_row", "PageFilter.page_size", "DELETE_COLUMN",
                                "Scan.include_start_row", "CreateTableRequest.split_keys", "len_as_val",
                                "PagingFilter", "MasterService.TruncateTable", "ClientService.Get"}) {
      VERIFY_CONTAINS(output.out, mistake);
    }
  }
};

ROWSCOPE_HBASE_TEST(WireDescriptors)

}  // namespace rowscope::testing

#include "descriptors_test.moc"
