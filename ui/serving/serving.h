#pragma once

#include <QObject>

#include "host/doors.h"

namespace rowscope::ui {

class Session;

/// Whether one session's sandbox is open to other programs. It stays so while another cluster is in view.
class Serving : public QObject {
  Q_OBJECT

 public:
  /// Made on first use, and ended with the session.
  static Serving& of(Session& session);

  /// Opens the doors on loopback, with `freePorts` on any ports instead of HBase's usual ones.
  static Result<std::shared_ptr<host::Doors>> openDoors(std::shared_ptr<api::Cluster> cluster,
                                                        bool freePorts);

  /// Null closes them.
  void setDoors(std::shared_ptr<host::Doors> doors);
  const host::DoorAddresses* addresses() const { return doors_ ? &doors_->addresses() : nullptr; }

 signals:
  void changed();

 private:
  using QObject::QObject;

  std::shared_ptr<host::Doors> doors_;
};

}  // namespace rowscope::ui
