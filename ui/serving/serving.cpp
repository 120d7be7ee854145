#include "ui/serving/serving.h"

#include "ui/session/job.h"
#include "ui/session/session.h"

namespace rowscope::ui {

Serving& Serving::of(Session& session) {
  auto* serving = session.findChild<Serving*>({}, Qt::FindDirectChildrenOnly);
  return serving ? *serving : *new Serving(&session);
}

Result<std::shared_ptr<host::Doors>> Serving::openDoors(std::shared_ptr<api::Cluster> cluster,
                                                        bool freePorts) {
  host::DoorOptions options;
  if (freePorts) options.zooKeeperPort = options.thriftPort = options.grpcPort = 0;
  RS_LET(auto doors, host::Doors::open(std::move(cluster), options));
  // Closing waits for the calls that are under way.
  return std::shared_ptr<host::Doors>(
      doors.release(), [](host::Doors* closing) { inBackground([closing] { delete closing; }); });
}

void Serving::setDoors(std::shared_ptr<host::Doors> doors) {
  doors_ = std::move(doors);
  emit changed();
}

}  // namespace rowscope::ui
