#pragma once

// Every kind of error: its code, HBase's exception class, and what the client does about it.
// `~` stands for org.apache.hadoop.hbase. Where codes share a class, the first is the one that it maps to.
// clang-format off
#define ROWSCOPE_ERRORS(X) \
  X(Failed,                   "~.DoNotRetryIOException",                       Never) \
  X(InvalidArgument,          "java.lang.IllegalArgumentException",            Never) \
  X(Unsupported,              "java.lang.UnsupportedOperationException",       Never) \
  X(Cancelled,                "~.exceptions.CallCancelledException",           Never) \
  X(ReadOnly,                 "~.DoNotRetryIOException",                       Never) \
  X(Unreachable,              "~.DoNotRetryIOException",                       Never) \
  X(Disk,                     "~.DoNotRetryIOException",                       Never) \
  X(Corrupt,                  "~.io.hfile.CorruptHFileException",              Never) \
  X(NewerFormat,              "~.DoNotRetryIOException",                       Never) \
  X(LoginFailed,              "~.DoNotRetryIOException",                       Never) \
  X(AccessDenied,             "~.security.AccessDeniedException",              Never) \
  X(TableNotFound,            "~.TableNotFoundException",                      Never) \
  X(TableExists,              "~.TableExistsException",                        Never) \
  X(TableNotEnabled,          "~.TableNotEnabledException",                    Never) \
  X(TableNotDisabled,         "~.TableNotDisabledException",                   Never) \
  X(NamespaceNotFound,        "~.NamespaceNotFoundException",                  Never) \
  X(NamespaceExists,          "~.NamespaceExistException",                     Never) \
  X(Constraint,               "~.constraint.ConstraintException",              Never) \
  X(NoSuchFamily,             "~.regionserver.NoSuchColumnFamilyException",    Never) \
  X(InvalidFamilyOperation,   "~.InvalidFamilyOperationException",             Never) \
  X(FailedSanityCheck,        "~.exceptions.FailedSanityCheckException",       Never) \
  X(RequestTooBig,            "~.exceptions.RequestTooBigException",           Never) \
  X(RowTooBig,                "~.regionserver.RowTooBigException",             Never) \
  X(IncompatibleFilter,       "~.filter.IncompatibleFilterException",          Never) \
  X(UnknownRegion,            "~.UnknownRegionException",                      Never) \
  X(RegionBusyOrOffline,      "~.client.DoNotRetryRegionException",            Never) \
  X(MergeRefused,             "~.exceptions.MergeRegionException",             Never) \
  X(UnknownProtocol,          "~.exceptions.UnknownProtocolException",         Never) \
  X(SnapshotExists,           "~.snapshot.SnapshotExistsException",            Never) \
  X(SnapshotNotFound,         "~.snapshot.SnapshotDoesNotExistException",      Never) \
  X(SnapshotFailed,           "~.snapshot.SnapshotCreationException",          Never) \
  X(RestoreFailed,            "~.snapshot.RestoreSnapshotException",           Never) \
  X(PeerNotFound,             "~.ReplicationPeerNotFoundException",            Never) \
  X(UnknownScanner,           "~.UnknownScannerException",                     ReopenScanner) \
  X(ScannerReset,             "~.exceptions.ScannerResetException",            ReopenScanner) \
  X(ScannerOutOfOrder,        "~.exceptions.OutOfOrderScannerNextException",   ReopenScanner) \
  X(LeaseExpired,             "~.regionserver.LeaseException",                 ReopenScanner) \
  X(RegionTooBusy,            "~.RegionTooBusyException",                      SameServer) \
  X(CallQueueTooBig,          "~.CallQueueTooBigException",                    SameServer) \
  X(CallDropped,              "~.CallDroppedException",                        SameServer) \
  X(Throttled,                "~.quotas.RpcThrottlingException",               SameServer) \
  X(PleaseHold,               "~.PleaseHoldException",                         SameServer) \
  X(RetryImmediately,         "~.RetryImmediatelyException",                   Immediately) \
  X(MultiResultTooLarge,      "~.MultiActionResultTooLarge",                   Immediately) \
  X(NotServingRegion,         "~.NotServingRegionException",                   Relocate) \
  X(RegionMoved,              "~.exceptions.RegionMovedException",             Relocate) \
  X(RegionOpening,            "~.exceptions.RegionOpeningException",           Relocate) \
  X(WrongRegion,              "~.regionserver.WrongRegionException",           Relocate) \
  X(NoServerForRegion,        "~.client.NoServerForRegionException",           Relocate) \
  X(ServerStopped,            "~.regionserver.RegionServerStoppedException",   Relocate) \
  X(ServerAborted,            "~.regionserver.RegionServerAbortedException",   Relocate) \
  X(ServerNotRunningYet,      "~.ipc.ServerNotRunningYetException",            Relocate) \
  X(MasterNotRunning,         "~.MasterNotRunningException",                   Relocate) \
  X(MasterStopped,            "~.exceptions.MasterStoppedException",           Relocate) \
  X(ConnectionLost,           "~.exceptions.ConnectionClosedException",        Relocate) \
  X(Timeout,                  "~.ipc.CallTimeoutException",                    Relocate) \
  X(ServerError,              "java.io.IOException",                           Relocate)
// clang-format on
