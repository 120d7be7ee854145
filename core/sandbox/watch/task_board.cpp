#include "sandbox/watch/task_board.h"

#include <algorithm>

namespace rowscope::sandbox {

constexpr size_t kTasksKept = 100;
constexpr int64_t kEndedTaskLifeMs = 60'000;

TaskBoard::Entry::Entry(TaskBoard& board, std::string description, std::string status) : board_(board) {
  const std::lock_guard lock(board.mutex_);
  id_ = ++board.lastId_;
  board.tasks_[id_] = {std::move(description), std::move(status), "RUNNING", board.clock_.nowMs()};
}

void TaskBoard::end(uint64_t id, const char* state, std::string status) {
  const std::lock_guard lock(mutex_);
  const auto found = tasks_.find(id);
  if (found == tasks_.end() || found->second.endedMs) return;
  found->second.state = state;
  found->second.status = std::move(status);
  found->second.endedMs = clock_.nowMs();
  if (tasks_.size() <= kTasksKept) return;
  tasks_.erase(
      std::ranges::find_if(tasks_, [](const auto& entry) { return entry.second.endedMs.has_value(); }));
}

std::vector<ServerTask> TaskBoard::list() const {
  const std::lock_guard lock(mutex_);
  std::vector<ServerTask> tasks;
  for (const auto& [id, task] : tasks_) {
    if (!task.endedMs || clock_.nowMs() - *task.endedMs < kEndedTaskLifeMs) tasks.push_back(task);
  }
  std::ranges::reverse(tasks);
  return tasks;
}

}  // namespace rowscope::sandbox
