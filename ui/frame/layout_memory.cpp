#include "ui/frame/layout_memory.h"

#include <QApplication>
#include <QSplitter>

namespace rowscope::ui {
namespace {

/// The classes that a splitter lies in tell it from all others, and are the same at every start.
QString placeOf(const QSplitter& splitter) {
  QStringList classes;
  for (const QObject* part = &splitter; part; part = part->parent()) {
    const QString name = QLatin1String(part->metaObject()->className());
    if (name.contains(u':') || name == u"QSplitter") classes.prepend(name.section(u':', -1));
  }
  return classes.join(u'.') + splitter.objectName();
}

}  // namespace

LayoutMemory::LayoutMemory(QVariantMap& places) : places_(places) {
  QApplication::instance()->installEventFilter(this);
}

bool LayoutMemory::eventFilter(QObject* watched, QEvent* event) {
  constexpr const char* kFollowed = "layoutFollowed";
  auto* splitter = event->type() == QEvent::Show ? qobject_cast<QSplitter*>(watched) : nullptr;
  if (!splitter || splitter->property(kFollowed).toBool()) return false;
  splitter->setProperty(kFollowed, true);
  const QString place = placeOf(*splitter);
  if (places_.contains(place)) splitter->restoreState(places_[place].toByteArray());
  connect(splitter, &QSplitter::splitterMoved, this,
          [this, splitter, place] { places_[place] = splitter->saveState(); });
  return false;
}

}  // namespace rowscope::ui
