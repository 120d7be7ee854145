#pragma once

#include "lessons/format/lesson.h"

namespace rowscope::lessons {

/// What a student has chosen and looked at, apart from their requests.
struct Notes {
  Answers answers;
  size_t prediction = 0;  ///< The choice, from 1, or 0 if none was made.
  size_t hints = 0;
  bool solutionSeen = false;

  bool operator==(const Notes&) const = default;
};

/// Work on one lesson. It holds no score: that comes only from replaying the journal.
struct Attempt {
  std::string lesson;
  Bytes stage;  ///< Its fingerprint.
  Notes notes;
  Bytes journal;

  bool operator==(const Attempt&) const = default;
};

/// The file that a student hands in. docs/formats.md gives its layout.
struct HandIn {
  static constexpr uint32_t kFormat = 1;
  static constexpr size_t kMostBytes = 64 << 20;
  static constexpr size_t kLongestName = 200;
  static constexpr std::string_view kExtension = ".handin";

  static Result<HandIn> decode(BytesView file);
  Result<Bytes> encode() const;

  std::string student;
  std::vector<Attempt> attempts;

  bool operator==(const HandIn&) const = default;
};

}  // namespace rowscope::lessons
