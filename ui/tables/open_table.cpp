#include "ui/tables/open_table.h"

#include <algorithm>

#include "ui/session/session.h"
#include "ui/session/table_notes.h"

namespace rowscope::ui {
namespace {

constexpr const char* kDecoderTopic = "decoder";
constexpr size_t kMostSuggestionsKept = 5000;

}  // namespace

OpenTable::OpenTable(Session& session, TableName name)
    : session_(session), notes_(TableNotes::of(session)), name_(std::move(name)) {
  connect(&notes_, &TableNotes::keyDecodersChanged, this, &OpenTable::followNotes);
  followNotes();
}

TableSchema OpenTable::schema() const {
  const browse::TableEntry* entry = session_.table(name_);
  return entry ? entry->schema : TableSchema{name_};
}

bool OpenTable::canRead() const {
  const browse::TableEntry* entry = session_.table(name_);
  return entry && entry->enabled();
}

bool OpenTable::canWrite() const { return canRead() && !session_.readOnly(); }

void OpenTable::refreshRegions() {
  if (regionsJob_.running() || !canRead()) return;
  regionsJob_.run([client = session_.client(),
                   name = name_](const api::Context& context) { return client->regions(name, context); },
                  [this](Result<std::vector<RegionLocation>> regions) {
                    // Whatever fails here also fails the reading of rows, which reports it.
                    if (!regions || std::ranges::equal(*regions, regions_, {}, &RegionLocation::name,
                                                       &RegionLocation::name))
                      return;
                    regions_ = *std::move(regions);
                    emit regionsChanged();
                  });
}

void OpenTable::followNotes() {
  if (notes_.loaded() && !notes_.hasKeyDecoder(name_) &&
      suggested_.key.value_or(recipe::Decoder()) != recipe::Decoder())
    return notes_.setKeyDecoder(name_, *suggested_.key);
  chosen_.clear();
  for (const auto& [column, name] : notes_.notes(name_, kDecoderTopic)) {
    if (const auto decoder = recipe::Decoder::named(name)) chosen_[column] = *decoder;
  }
  emit decodersChanged();
}

recipe::Decoder OpenTable::keyDecoder() const { return notes_.keyDecoder(name_); }

QString OpenTable::showKey(BytesView key) const { return notes_.showKey(name_, key); }

const recipe::Decoder& OpenTable::decoder(const browse::Column& column) const {
  static const recipe::Decoder text;
  if (!chosen_.empty()) {
    for (const Bytes& name : {column.name(), column.family}) {
      if (const auto found = chosen_.find(name); found != chosen_.end()) return found->second;
    }
  }
  const auto found = suggested_.columns.find(column);
  return found == suggested_.columns.end() ? text : found->second;
}

void OpenTable::chooseDecoder(const Bytes& name, const std::optional<recipe::Decoder>& decoder) {
  notes_.setNote({name_, kDecoderTopic, name}, decoder ? std::optional(decoder->name()) : std::nullopt);
  followNotes();
}

void OpenTable::learn(browse::Suggestions suggestions) {
  if (suggested_.columns.size() > kMostSuggestionsKept) suggested_.columns.clear();
  bool news = !suggested_.key && suggestions.key;
  if (news) suggested_.key = std::move(suggestions.key);
  for (const auto& [column, decoder] : suggestions.columns)
    news |= suggested_.columns.try_emplace(column, decoder).second && decoder != recipe::Decoder();
  if (news) followNotes();
}

browse::KnownNames OpenTable::knownNames() const {
  browse::KnownNames names;
  for (const FamilySchema& family : schema().families) names.families.insert(family.name);
  for (const auto& [column, decoder] : suggested_.columns) {
    names.families.insert(column.family);
    names.columns.insert(names.columns.end(), column);
  }
  return names;
}

Result<void> OpenTable::stage(std::vector<browse::Change> changes) {
  RS_TRY(changes_.stage(std::move(changes)));
  emit changesChanged();
  return {};
}

void OpenTable::alterChanges(const std::function<void(browse::ChangeSet&)>& alter) {
  alter(changes_);
  emit changesChanged();
}

}  // namespace rowscope::ui
