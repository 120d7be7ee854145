#include "ui/session/table_notes.h"

#include <mutex>

#include "ui/session/session.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {
namespace {

browse::NoteKey keyDecoderNote(const TableName& table) { return {table, "key decoder"}; }

}  // namespace

/// Background tasks run in any order, so each writes all that is waiting, one task at a time.
struct TableNotes::Outbox {
  explicit Outbox(browse::Notebook notebook) : notebook(std::move(notebook)) {}

  Result<void> flush() {
    const std::lock_guard turn(writing);
    std::unique_lock lock(mutex);
    const auto changes = std::exchange(waiting, {});
    lock.unlock();
    return changes.empty() ? Result<void>() : notebook.write(changes);
  }

  const browse::Notebook notebook;
  std::mutex writing;
  std::mutex mutex;
  std::vector<browse::NoteChange> waiting;
};

TableNotes& TableNotes::of(Session& session) {
  auto* notes = session.findChild<TableNotes*>({}, Qt::FindDirectChildrenOnly);
  return notes ? *notes : *new TableNotes(session);
}

TableNotes::TableNotes(Session& session) : QObject(&session) {
  loaded_ = session.connection().kind == connect::AddressKind::Temporary;
  if (loaded_) return;
  outbox_ = std::make_shared<Outbox>(
      browse::Notebook(connect::configFolder() / "tables.db", session.connection().address));
  loadJob_.run([outbox = outbox_](const api::Context& /*context*/) { return outbox->notebook.read(); },
               [this](Result<browse::Notes> saved) {
                 if (saved) notes_.merge(*saved);
                 loaded_ = true;
                 keyDecoders_.clear();
                 emit keyDecodersChanged();
                 if (!saved) fail(saved.error());
               });
}

void TableNotes::fail(const Error& error) {
  if (!std::exchange(failure_, error)) emit failed();
}

recipe::Decoder TableNotes::keyDecoder(const TableName& table) const {
  const auto [place, isNew] = keyDecoders_.try_emplace(table);
  if (isNew)
    place->second = recipe::Decoder::named(note(keyDecoderNote(table)).value_or("")).value_or(place->second);
  return place->second;
}

bool TableNotes::hasKeyDecoder(const TableName& table) const {
  return notes_.contains(keyDecoderNote(table));
}

void TableNotes::setKeyDecoder(const TableName& table, const recipe::Decoder& decoder) {
  setNote(keyDecoderNote(table), decoder.name());
  keyDecoders_[table] = decoder;
  emit keyDecodersChanged();
}

QString TableNotes::showKey(const TableName& table, BytesView key) const {
  constexpr size_t kLongestKeyShown = 512;
  if (key.empty() || key.size() > kLongestKeyShown) return showBytes(key, kLongestKeyShown);
  return toQString(keyDecoder(table).show(key));
}

std::optional<std::string> TableNotes::note(const browse::NoteKey& key) const {
  const auto found = notes_.find(key);
  return found == notes_.end() ? std::nullopt : std::optional(found->second);
}

std::map<Bytes, std::string> TableNotes::notes(const TableName& table, const std::string& topic) const {
  std::map<Bytes, std::string> found;
  for (auto next = notes_.lower_bound({table, topic});
       next != notes_.end() && next->first.table == table && next->first.topic == topic; ++next)
    found[next->first.name] = next->second;
  return found;
}

void TableNotes::setNote(const browse::NoteKey& key, std::optional<std::string> text) {
  if (note(key) == text) return;
  if (text) {
    notes_[key] = *text;
  } else {
    notes_.erase(key);
  }
  if (!outbox_) return;
  {
    const std::lock_guard lock(outbox_->mutex);
    outbox_->waiting.emplace_back(key, std::move(text));
  }
  saveJob_.run([outbox = outbox_](const api::Context& /*context*/) { return outbox->flush(); },
               [this](const Result<void>& saved) {
                 if (!saved) fail(saved.error());
               });
}

}  // namespace rowscope::ui
