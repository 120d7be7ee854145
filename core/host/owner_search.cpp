#include "host/owner_search.h"

#include <string>

#include "host/owner.h"
#include "host/private_folder.h"
#include "os/processes.h"
#include "remote/remote.h"

namespace rowscope::host {
namespace {

/// Replaying long WALs, or flushing at exit, takes an owner longer than answering does.
constexpr int kPatiencesForBusyOwner = 24;

}  // namespace

Result<Route> OwnerSearch::look() {
  RS_LET(const bool acquired, lock_->tryAcquire());
  if (acquired) {
    RS_LET(auto sandbox, becomeOwner(lock_, options_.sandbox));
    remote_.reset();
    return Route{std::move(sandbox), true};
  }
  RS_LET(const OwnerRecord record, lock_->record());
  RS_TRY(follow(record));
  return Route{remote_, false};
}

Result<void> OwnerSearch::follow(const OwnerRecord& record) {
  const auto now = api::SteadyClock::now();
  if (record != record_) {
    record_ = record;
    recordSince_ = now;
  }
  if (os::isStopped(record.process)) {
    if (!stoppedSince_) stoppedSince_ = now;
    if (now - *stoppedSince_ < options_.patience) return {};
    return ownerProblem("is stopped. Continue it (fg, or kill -CONT) or end it");
  }
  stoppedSince_.reset();

  // A killed owner's record stays until the next one replaces it, and a copied folder has the original's.
  const std::filesystem::path socket = record.socket;
  if (socket.filename() == lock_->socketName()) {
    const auto attached = attach(socket);
    if (attached || os::isStopped(record.process)) return {};
    const bool mayPass = attached.error().code != ErrorCode::Unsupported;
    if (mayPass && api::SteadyClock::now() - recordSince_ < options_.patience) return {};
    return ownerProblem(fmt::format("cannot be reached: {}", attached.error().message));
  }
  if (!record.failure.empty()) return ownerProblem(fmt::format("cannot share it: {}", record.failure));
  if (now - recordSince_ < kPatiencesForBusyOwner * options_.patience) return {};
  return ownerProblem("has not finished starting or closing it");
}

Result<void> OwnerSearch::attach(const std::filesystem::path& socket) {
  // The connection finds a new owner on the same socket by itself.
  if (remote_ && socket == remoteSocket_) return {};
  RS_TRY(checkPrivate(socket.parent_path()));
  RS_LET(remote_, remote::connect("unix:" + socket.string(), options_.patience));
  remoteSocket_ = socket;
  return {};
}

Error OwnerSearch::ownerProblem(std::string_view problem) const {
  const std::string who =
      record_.process == 0 ? "Another program" : fmt::format("Process {}", record_.process);
  return makeError(ErrorCode::Unreachable, "{} has the sandbox in {} open, and {}", who,
                   lock_->folder().string(), problem);
}

}  // namespace rowscope::host
