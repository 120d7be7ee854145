#pragma once

#include <QJsonDocument>
#include <QJsonObject>

#include "support/programs.h"

namespace rowscope::testing {

inline ProgramOutput runCli(const std::vector<std::string>& arguments, const std::string& input = {}) {
  return runProgram(builtProgram("rowscope-cli"), arguments, input);
}

/// Empty if the program printed no JSON object.
inline QJsonObject jsonOf(const ProgramOutput& output) {
  return QJsonDocument::fromJson(QByteArray::fromStdString(output.out)).object();
}

}  // namespace rowscope::testing
