#pragma once

#include <QVariant>

#include "browse/changes.h"
#include "recipe/decoder.h"

namespace rowscope::ui {

/// An item's data for a value, with the change that is staged for it or for its row. Either may be null.
QVariant cellData(const recipe::Decoder& decoder, const browse::CellPreview* cell,
                  const browse::Change* change, int role);

}  // namespace rowscope::ui
