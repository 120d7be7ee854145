#pragma once

#include "ui/frame/page.h"
#include "ui/monitor/key_text.h"
#include "ui/monitor/timeline.h"
#include "ui/widgets/state_view.h"

namespace rowscope::ui {

/// A page that shows the cluster at the timeline's moment, above the scrubber that all such pages share.
class MonitorPage : public Page {
  Q_OBJECT

 public:
  MonitorPage(Session& session, const QString& title, const QString& subtitle);

  /// The snapshot of the last refresh().
  const std::shared_ptr<const monitor::Snapshot>& shown() const { return shown_; }
  Session& session() const { return session_; }
  Timeline& timeline() const { return timeline_; }
  const KeyText& keys() const { return keys_; }
  Banner& banner() const { return *banner_; }

  /// The past, a recording and a read-only cluster can only be looked at.
  bool canChange() const { return whyNoChange().isEmpty(); }
  QString whyNoChange() const;

  /// For a page with nothing to show. Empty where traffic is running or cannot.
  NextStep offerTraffic() const;

  /// These lead to other pages, with the keys from `start` up to `stop`.
  void showRows(const TableName& table, const Bytes& start, const Bytes& stop) const;
  void testKeys(const TableName& table, const Bytes& start, const Bytes& stop) const;

  /// Whether the cluster has that table now, which a recording cannot know.
  bool canReach(const TableName& table) const;

 signals:
  /// shown() is new.
  void refreshed();

 protected:
  void setContent(QLayout* content);

  /// Called only while the page is in view, so that a hidden one costs nothing.
  virtual void refresh(const std::shared_ptr<const monitor::Snapshot>& snapshot) = 0;
  void reload();
  void showEvent(QShowEvent* event) override;

 private:
  Session& session_;
  Timeline& timeline_;
  KeyText keys_;
  std::shared_ptr<const monitor::Snapshot> shown_;
  Banner* banner_;
  QBoxLayout* content_;
  StateView* state_;
};

}  // namespace rowscope::ui
