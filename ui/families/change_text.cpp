#include "ui/families/change_text.h"

#include "ui/families/attribute_list.h"
#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

QString ChangeText::valueOf(std::string_view key, const QString& value) {
  if (value.isEmpty()) return tr("not set");
  if (key != "TTL") return value.left(120);
  return value.toInt() == kForever ? QStringLiteral("FOREVER") : tr("%1 s").arg(value);
}

QStringList ChangeText::differences(const TableSchema& schema, const script::AlterTable& change) {
  QStringList lines;
  const auto add = [&](const QString& owner, const AttributeList& list, const Attributes& stored,
                       const Attributes& changes) {
    for (const auto& [key, value] : changes) {
      const auto found = stored.find(key);
      const AttributeInfo* known = list.find(key);
      const QString before = found != stored.end() ? showBytes(found->second)
                             : known               ? known->fallback
                                                   : QString();
      lines += QStringLiteral("%1%2 %3 → %4")
                   .arg(owner, showBytes(key), valueOf(key, before), valueOf(key, showBytes(value)));
    }
  };
  for (const auto& [name, changes] : change.families) {
    if (const FamilySchema* family = schema.family(name))
      add(showBytes(name) + ": ", AttributeList::ofFamily(), family->attributes, changes);
  }
  add({}, AttributeList::ofTable(), schema.attributes, change.attributes);
  return lines;
}

QString ChangeText::sentence(const browse::Effect& effect) {
  using enum browse::Effect::Kind;
  const QString family = QStringLiteral("“%1”").arg(showBytes(effect.family));
  switch (effect.kind) {
    case FewerVersions:
      return tr("Older versions in %1 are hidden at once, and compactions drop them for good.").arg(family);
    case ShorterLife:
      return tr("Cells in %1 that are past the new time to live vanish at once, and compactions drop them "
                "for good.")
          .arg(family);
    case FewerMinVersions:
      return tr("Expired cells that %1 kept as its minimum vanish, and compactions drop them for good.")
          .arg(family);
    case ForgetsDeleted:
      return tr("Deleted cells that %1 still keeps are dropped by compactions.").arg(family);
    case OtherVersionRules:
      return tr("Deletes and versions in %1 are judged by other rules, so cells that show now may be "
                "dropped.")
          .arg(family);
    case ManyFamilies:
      return tr(
          "Many families cost I/O: each has its own MemStore and files in every region, so there are more "
          "and smaller flushes, and a row is read from more files.");
    case NoBloomFilter:
      return tr("Without a Bloom filter, a get in %1 reads every file that might hold its row.").arg(family);
    case NoBlockCache:
      return tr("Without the block cache, every read in %1 goes to the files.").arg(family);
    case StopsReplicating:
      return tr("Peers stop getting the writes to %1, and do not catch up later.").arg(family);
    case WeakerLog:
      return tr("A write that was acknowledged can be lost when a server dies.");
    case ReadOnly:
      return tr("Every write to the table will fail.");
    case NoCompaction:
      return tr("Files will pile up and slow reads down, and deleted cells will keep their room.");
    case NoSplits:
      return tr("Regions will grow without limit, and load will not spread to more servers.");
    case KeepsMore:
      return tr("%1 will take more room. Cells that were hidden but not yet dropped come back.").arg(family);
    case OnlyNewFiles:
      return tr("Only new files of %1 are written this way. A major compaction rewrites the old ones.")
          .arg(family);
    case OnlyNewWrites:
      break;
  }
  return tr("Peers get only the writes to %1 from now on. Copy the table to bring over what it holds.")
      .arg(family);
}

QWidget* ChangeText::listOf(const std::vector<browse::Effect>& effects) {
  QBoxLayout* list = column({}, 6);
  for (const browse::Effect& effect : effects) {
    auto* mark = new IconView(16);
    mark->setIcon(effect.dropsCells() ? icon("exclamation-octagon-fill", Role::Danger)
                  : effect.costs()    ? icon("exclamation-triangle-fill", Role::Warning)
                                      : icon("info-circle-fill", Role::Accent));
    auto* words = named("effect", paragraph(sentence(effect)));
    QBoxLayout* line = row({mark, {words, 1}});
    line->setAlignment(mark, Qt::AlignTop);
    list->addLayout(line);
  }
  return boxed(list);
}

}  // namespace rowscope::ui
