#pragma once

#include <QCoreApplication>

#include "ui/monitor/latest_job.h"
#include "ui/widgets/list_model.h"
#include "ui/widgets/state_view.h"

namespace rowscope::ui {

/// What a view says in place of an empty list.
struct NoItems {
  const char* icon;
  QString title;
  QString detail;
};

/// A sortable table of what a blocking call answers, with its loading, empty and failed states.
template <class Item>
class Listing : public StateView {
 public:
  Listing(const QString& name, std::vector<ListColumn<Item>> columns,
          std::function<Bytes(const Item&)> identify)
      : Listing(new TableView) {
    model_ = new ListModel<Item>(std::move(columns), std::move(identify), this);
    view_->setAccessibleName(name);
    view_->setModel(model_);
    view_->allowSorting();
  }

  /// work(const api::Context&) returns Result<std::vector<Item>>, and captures values only.
  template <class Work>
  void ask(Work work, NoItems none) {
    if (!answered_) showLoading(QCoreApplication::translate("Listing", "Reading…"));
    job_.run(work, [this, work, none](Result<std::vector<Item>> items) {
      answered_ = true;
      if (items) return display(*std::move(items), none);
      showError(items.error(), [this, work, none] {
        forget();
        ask(work, none);
      });
    });
  }

  void display(std::vector<Item> items, const NoItems& none) {
    model_->update(std::move(items));
    if (model_->rowCount() > 0) return showContent();
    showEmpty(none.icon, none.title, none.detail);
  }

  /// Before a question to which the old answer has nothing to say.
  void forget() {
    job_.cancel();
    answered_ = false;
  }

  /// On a double click or Enter.
  void onActivated(std::function<void(const Item&)> act) {
    connect(view_, &QTableView::activated, this,
            [this, act = std::move(act)](const QModelIndex& index) { act(Item(model_->at(index.row()))); });
  }

  TableView& view() const { return *view_; }
  const Item& at(int row) const { return model_->at(row); }

 private:
  explicit Listing(TableView* view) : StateView(view), view_(view) {}

  TableView* view_;
  ListModel<Item>* model_ = nullptr;
  bool answered_ = false;
  LatestJob job_;
};

}  // namespace rowscope::ui
