#include "ui/tables/jump_bar.h"

#include <QAbstractListModel>
#include <QListView>

#include <algorithm>

#include "ui/tables/browse_text.h"
#include "ui/theme/icons.h"
#include "ui/widgets/commands.h"

namespace rowscope::ui {

/// Words an entry when it is shown, since a table can have tens of thousands.
class JumpBar::RegionList : public QAbstractListModel {
 public:
  RegionList(OpenTable& table, QObject* parent) : QAbstractListModel(parent), table_(table) {
    connect(&table, &OpenTable::regionsChanged, this, [this] {
      beginResetModel();
      endResetModel();
    });
  }

  int rowCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : static_cast<int>(table_.regions().size());
  }

  QVariant data(const QModelIndex& index, int role) const override {
    if (role != Qt::DisplayRole || !index.isValid() || index.row() >= rowCount({})) return {};
    const Bytes& start = table_.regions()[index.row()].region.startKey;
    return start.empty()
               ? JumpBar::tr("Region 1")
               : JumpBar::tr("Region %1: %2").arg(QString::number(index.row() + 1), table_.showKey(start));
  }

 private:
  const OpenTable& table_;
};

JumpBar::JumpBar(OpenTable& table)
    : table_(table),
      key_(named("key", monoEdit(tr("Jump to key")))),
      region_(named("region", new QComboBox)) {
  key_->setAccessibleName(tr("Jump to key"));
  key_->addAction(icon("arrow-return-right"), QLineEdit::LeadingPosition);
  key_->setMinimumWidth(130);
  key_->setMaximumWidth(180);
  auto* list = new QListView;
  list->setUniformItemSizes(true);
  list->setMinimumWidth(320);
  region_->setView(list);
  region_->setAccessibleName(tr("Jump to region"));
  region_->setToolTip(tr("Jump to region"));
  region_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  region_->setMinimumContentsLength(6);
  region_->setModel(new RegionList(table, this));
  setLayout(row({{key_, 1}, region_}, 6));

  addCommand(*this, "jumpToKey", tr("Jump to key"), QKeySequence::Find, [this] {
    key_->setFocus();
    key_->selectAll();
  });
  addCommand(*this, "jumpToRegion", tr("Jump to region"), Qt::CTRL | Qt::Key_G, [this] {
    region_->setFocus();
    region_->showPopup();
  });
  connect(key_, &QLineEdit::returnPressed, this, &JumpBar::jumpToTyped);
  connect(region_, &QComboBox::activated, this, [this](int index) {
    key_->clear();
    emit jumpWanted(table_.regions().at(index).region.startKey);
  });
  connect(&table, &OpenTable::regionsChanged, this, [this] { showRegionOf(keyInView_); });
}

void JumpBar::jumpToTyped() {
  const auto key = key_->text().isEmpty() ? Bytes() : BrowseText::read(table_.keyDecoder(), key_->text());
  if (key) return emit jumpWanted(*key);
  emit refused(key.error());
}

void JumpBar::showRegionOf(Bytes key) {
  keyInView_ = std::move(key);
  const auto& regions = table_.regions();
  const auto after =
      std::ranges::upper_bound(regions, BytesView(keyInView_), {},
                               [](const RegionLocation& each) { return BytesView(each.region.startKey); });
  region_->setCurrentIndex(static_cast<int>(after - regions.begin()) - 1);
}

}  // namespace rowscope::ui
