#include "script/script.h"
#include "tester/output/code.h"

namespace rowscope::tester {

std::string createStatement(const TableName& table, BytesView family, const std::vector<Bytes>& splitPoints) {
  const api::CreateTable create{.schema = {.name = table, .families = {{.name = Bytes(family)}}},
                                .splits = splitPoints};
  // The shell refuses only attributes, and there are none.
  return script::write(script::Language::Shell, {create})->code;
}

}  // namespace rowscope::tester
