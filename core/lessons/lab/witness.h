#pragma once

#include "lessons/lab/activity.h"
#include "lessons/lab/calls.h"

namespace rowscope::lessons {

/// Makes the calls that read and write data, and notes in an Activity what came of them.
class Witness {
 public:
  struct Call {
    api::Cluster& sandbox;
    const ServerName& server;
    const api::Context& context;
    const SeenRead* began = nullptr;  ///< The read that the call started, if any.
    bool continues = false;           ///< It is a later part of a scan.
  };

  Result<Row> make(Call& call, const api::GetRow& request);
  Result<api::Mutated> make(Call& call, const api::MutateRow& request);
  Result<api::Multi::Response> make(Call& call, const api::Multi& request);
  Result<api::ScanSlice> make(Call& call, const api::OpenScanner& request);
  Result<api::ScanSlice> make(Call& call, const api::ContinueScanner& request);
  Result<void> make(Call& call, const api::CloseScanner& request);
  Result<api::PartialAggregate> make(Call& call, const api::AggregateRegion& request);

  template <class Request>
  Result<typename Request::Response> make(Call& call, const Request& request) {
    auto answer = askOnce(call.sandbox, request, call.server, call.context);
    if constexpr (kIsOneOf<Request, api::DeleteTable, api::TruncateTable>) {
      if (answer) activity_.forgetWritesTo(request.table);
    }
    return answer;
  }

  Activity& activity() { return activity_; }

 private:
  /// Callers get ids of ours, because a check's own scans move the servers' ids on.
  struct OpenScan {
    uint64_t serversId = 0;
    uint64_t nextCall = 0;
    SeenRead* read = nullptr;
    Bytes regionStart;
    Bytes stopRow;
    bool reversed = false;
    int64_t maxBytes = 0;
  };

  SeenRead& readFor(Call& call, const api::OpenScanner& request, BytesView regionStart);
  Result<api::ScanSlice> finishSlice(Call& call, uint64_t id, api::ScanSlice slice, int caching,
                                     int64_t limit);

  Activity activity_;
  std::map<uint64_t, OpenScan> scans_;
  std::map<TableName, OpenScan> atRegionEnd_;  ///< Scans that may go on in the next region.
  uint64_t lastScanId_ = 0;
};

}  // namespace rowscope::lessons
