#pragma once

#include "cli/command.h"

// Each is defined in a file of this folder, mostly NAME_command.cpp, and listed in main.cpp.

namespace rowscope::cli {

void addShellCommand(CLI::App& app);
void addServeCommand(CLI::App& app);
void addStatusCommand(CLI::App& app);
void addTopCommand(CLI::App& app);
void addRecordCommand(CLI::App& app);
void addImportCommand(CLI::App& app);
void addExportCommand(CLI::App& app);
void addCopyCommand(CLI::App& app);
void addBulkLoadCommand(CLI::App& app);
void addLoadCommand(CLI::App& app);
void addHFileCommand(CLI::App& app);
void addSnapshotCommand(CLI::App& app);
void addSalvageCommand(CLI::App& app);
void addSettingsCommand(CLI::App& app);
void addEventsCommand(CLI::App& app);
void addServerCommand(CLI::App& app);
void addRowKeyCommand(CLI::App& app);
void addDoctorCommand(CLI::App& app);
void addProfileCommand(CLI::App& app);
void addCourseCommand(CLI::App& app);

}  // namespace rowscope::cli
