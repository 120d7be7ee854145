#pragma once

#include <QMenu>

#include "ui/tables/open_table.h"

namespace rowscope::ui {

/// Chooses the decoder of a column, or of the row key. Its actions are named after the decoders.
class DecoderMenu : public QMenu {
  Q_OBJECT

 public:
  /// No column is the key. Each entry shows what it makes of `sample`. The menu deletes itself when it
  /// closes.
  DecoderMenu(OpenTable& table, std::optional<browse::Column> column, const std::optional<Bytes>& sample,
              QWidget* parent);

 private:
  void addFamilyChoices(const recipe::Decoder& current);
  void askForRecipe(const recipe::Decoder& current, const Bytes& sample);

  OpenTable& table_;
  std::optional<browse::Column> column_;
  std::function<void(const recipe::Decoder&)> choose_;
};

}  // namespace rowscope::ui
