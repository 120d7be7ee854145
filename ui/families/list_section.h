#pragma once

#include <QTimer>

#include "ui/session/command_log.h"
#include "ui/session/session.h"
#include "ui/widgets/commands.h"
#include "ui/widgets/list_model.h"
#include "ui/widgets/state_view.h"

namespace rowscope::ui {

/// A list that the master keeps, under the commands for it. It is read again while it is in view.
template <class Item, class ListRequest>
class ListSection : public QWidget {
 protected:
  struct Wording {
    const char* name;
    const char* iconName;
    QString explanation;
    QString loading;
    QString empty;
  };

  ListSection(Session& session, Wording wording, std::vector<ListColumn<Item>> columns,
              std::function<Bytes(const Item&)> identify)
      : session_(session),
        wording_(std::move(wording)),
        model_(new ListModel<Item>(std::move(columns), std::move(identify), this)),
        table_(named(wording_.name, new TableView)),
        state_(new StateView(table_)),
        commands_(row({{hint(wording_.explanation), 1}})),
        banner_(new Banner) {
    table_->setModel(model_);
    table_->allowSorting();
    table_->setAccessibleName(wording_.explanation);
    setLayout(column({commands_, {new Card(column({state_}), 0), 1}, banner_}, 10));
    state_->showLoading(wording_.loading);
    timer_.setSingleShot(true);
    timer_.setInterval(std::chrono::seconds(5));
    connect(&timer_, &QTimer::timeout, this, &ListSection::reload);
    connect(&session.commandLog(), &CommandLog::changed, this, &ListSection::reload);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ListSection::offerCommands);
  }

  /// A command that needs no selection.
  void offer(const char* name, const QString& text, const char* iconName, std::function<void()> run) {
    QAction* action = addCommand(*this, name, text, {}, std::move(run));
    action->setEnabled(!session_.readOnly());
    commands_->addWidget(buttonFor(action, iconName));
  }

  /// A command for the selected item, if it `suits`.
  void offerOnItem(const char* name, const QString& text, const char* iconName,
                   std::function<void(const Item&)> run, std::function<bool(const Item&)> suits = {}) {
    QAction* action =
        addCommand(*this, name, text, {}, [this, run = std::move(run)] { run(Item(*selected())); });
    itemCommands_.emplace_back(action, std::move(suits));
    commands_->addWidget(buttonFor(action, iconName));
    offerCommands();
  }

  void showEvent(QShowEvent* event) override {
    QWidget::showEvent(event);
    reload();
  }

  Session& session() const { return session_; }
  Banner& banner() const { return *banner_; }

 private:
  const Item* selected() const {
    const QModelIndexList rows = table_->selectionModel()->selectedRows();
    return rows.isEmpty() ? nullptr : &model_->at(rows.front().row());
  }

  void offerCommands() {
    const Item* item = session_.readOnly() ? nullptr : selected();
    for (const auto& [action, suits] : itemCommands_) action->setEnabled(item && (!suits || suits(*item)));
  }

  void reload() {
    if (!isVisible()) return;
    job_.run(
        [client = session_.client()](const api::Context& context) {
          return client->call(ListRequest{}, context.within(std::chrono::seconds(30)));
        },
        [this](Result<std::vector<Item>> items) {
          timer_.start();
          model_->update(items.value_or(std::vector<Item>()));
          offerCommands();
          if (!items) return state_->showError(items.error(), [this] { reload(); });
          items->empty() ? state_->showEmpty(wording_.iconName, wording_.empty) : state_->showContent();
        });
  }

  Session& session_;
  const Wording wording_;
  ListModel<Item>* model_;
  TableView* table_;
  StateView* state_;
  QBoxLayout* commands_;
  Banner* banner_;
  std::vector<std::pair<QAction*, std::function<bool(const Item&)>>> itemCommands_;
  QTimer timer_;
  Job job_;
};

}  // namespace rowscope::ui
