#include "ui/widgets/error_text.h"

#include <QRegularExpression>

#include "ui/widgets/format.h"
#include "ui/widgets/phrase_text.h"

namespace rowscope::ui {

ErrorText::ErrorText(const Error& error) : title(titleFor(error.code)), detail(showMessageOf(error)) {
  if (error.code == ErrorCode::AccessDenied) {
    const QString right = QRegularExpression("action= ?([A-Z]+)").match(detail).captured(1);
    if (!right.isEmpty()) title = tr("You lack the %1 permission").arg(right);
  }
  constexpr qsizetype kLongest = 600;
  if (detail.size() > kLongest) detail = detail.left(kLongest) + QStringLiteral("…");
  if (error.mayHaveApplied)
    detail += '\n' + tr("The change may have been applied. Check before you repeat it.");
}

QString ErrorText::titleFor(ErrorCode code) {
  using enum ErrorCode;
  switch (code) {
    case InvalidArgument:
    case IncompatibleFilter:
      return tr("That input cannot be used");
    case Unsupported:
    case UnknownProtocol:
      return tr("That is not supported");
    case Cancelled:
      return tr("Cancelled");
    case ReadOnly:
      return tr("This connection is read-only");
    case Unreachable:
    case ConnectionLost:
      return tr("The cluster cannot be reached");
    case Timeout:
      return tr("The cluster did not answer in time");
    case Disk:
      return tr("A file could not be read or written");
    case Corrupt:
      return tr("Stored data is damaged");
    case NewerFormat:
      return tr("This was written by a newer Rowscope");
    case LoginFailed:
      return tr("The login failed");
    case AccessDenied:
      return tr("Access was denied");
    case TableNotFound:
      return tr("There is no such table");
    case TableExists:
      return tr("That table already exists");
    case TableNotEnabled:
      return tr("The table is disabled");
    case TableNotDisabled:
      return tr("The table must be disabled first");
    case NamespaceNotFound:
      return tr("There is no such namespace");
    case NamespaceExists:
      return tr("That namespace already exists");
    case NoSuchFamily:
      return tr("There is no such column family");
    case Constraint:
    case InvalidFamilyOperation:
    case FailedSanityCheck:
    case MergeRefused:
      return tr("The cluster refused the change");
    case RequestTooBig:
    case RowTooBig:
    case MultiResultTooLarge:
      return tr("That is too large");
    case SnapshotExists:
    case SnapshotNotFound:
    case SnapshotFailed:
    case RestoreFailed:
      return tr("The snapshot operation failed");
    case PeerNotFound:
      return tr("There is no such replication peer");
    case UnknownScanner:
    case ScannerReset:
    case ScannerOutOfOrder:
    case LeaseExpired:
      return tr("The scan was interrupted");
    case RegionTooBusy:
    case CallQueueTooBig:
    case CallDropped:
    case Throttled:
    case PleaseHold:
    case RetryImmediately:
      return tr("The cluster is too busy");
    case UnknownRegion:
    case RegionBusyOrOffline:
    case NotServingRegion:
    case RegionMoved:
    case RegionOpening:
    case WrongRegion:
    case NoServerForRegion:
      return tr("The region is not available");
    case ServerStopped:
    case ServerAborted:
    case ServerNotRunningYet:
      return tr("The server is not running");
    case MasterNotRunning:
    case MasterStopped:
      return tr("No master is running");
    case Failed:
    case ServerError:
      break;
  }
  return tr("The operation failed");
}

Error inputError(const QString& message) { return {ErrorCode::InvalidArgument, message.toStdString()}; }

}  // namespace rowscope::ui
