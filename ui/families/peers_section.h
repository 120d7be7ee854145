#pragma once

#include <QCoreApplication>

#include "ui/families/list_section.h"

namespace rowscope::ui {

class PeersSection : public ListSection<api::Peer, api::ListPeers> {
  Q_DECLARE_TR_FUNCTIONS(PeersSection)

 public:
  explicit PeersSection(Session& session);

 private:
  static std::vector<ListColumn<api::Peer>> columns();
  void askToAdd();
  void setShipping(const api::Peer& peer, bool enabled);
  void askToRemove(const api::Peer& peer);
};

}  // namespace rowscope::ui
