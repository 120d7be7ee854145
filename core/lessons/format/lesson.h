#pragma once

#include "lessons/format/check.h"

namespace rowscope::lessons {

constexpr int64_t kLessonFormat = 1;
constexpr size_t kMaxLessonBytes = 256 << 10;

/// By a question's place among the checks, the choice that was made. Both count from 1.
using Answers = std::map<size_t, size_t>;

struct Prediction {
  Text ask;
  std::vector<Text> choices;
  size_t answer = 1;
  Text because;
};

/// A way to do a lesson: its model solution, or a plausible mistake.
struct Approach {
  std::string script;
  Answers answers;
  std::string says;  ///< For a mistake, words that the student must be told.
};

/// Something that the lesson says of HBase, as a script that shows it on any cluster. Its tables' names start
/// with `claim`.
struct Claim {
  std::string that;
  std::string run;
  std::string then;  ///< Repeated until its output fits, since HBase does some things in the background.
  std::vector<std::string> prints;
  std::vector<std::string> omits;
  Attributes defaults;  ///< Of Apache HBase's settings.
};

/// What a lesson's sandbox is made from.
struct Stage {
  int servers = 3;
  Attributes settings;
  std::string setup;
  std::optional<std::string> peerSetup;  ///< If there is one, the lesson has a second cluster.

  /// Work can be replayed only on the stage that it was done on.
  Bytes fingerprint() const;
};

struct Lesson {
  /// An error names the line. `id` is the file's name without `.toml`.
  static Result<Lesson> parse(std::string id, std::string source);

  /// The file as a student gets it: without the solution, the mistakes, the claims or the questions' answers.
  std::string withoutSolutions() const;

  std::string id;
  std::string source;
  Text chapter;
  Text title;
  Text explain;  ///< Markdown, as are the task, the hints and the prediction.
  std::optional<Prediction> prediction;
  Text task;
  std::vector<Text> hints;
  Stage stage;
  std::vector<Check> checks;
  std::optional<Approach> solution;
  std::vector<Approach> mistakes;
  std::vector<Claim> claims;
};

}  // namespace rowscope::lessons
