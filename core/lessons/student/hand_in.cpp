#include "lessons/student/hand_in.h"

#include "lessons/format/course.h"
#include "model/units.h"
#include "storage/io/byte_reader.h"
#include "storage/io/checksum.h"

namespace rowscope::lessons {
namespace {

constexpr std::string_view kHandInMagic = "Rowscope hand-in\n";

void appendAttempt(Bytes& file, const Attempt& attempt) {
  storage::appendSized<uint8_t>(file, attempt.lesson);
  storage::appendSized<uint8_t>(file, attempt.stage);
  storage::appendVarint(file, attempt.notes.prediction);
  storage::appendVarint(file, attempt.notes.hints);
  file += static_cast<char>(attempt.notes.solutionSeen);
  file += static_cast<char>(attempt.notes.answers.size());
  for (const auto& [question, choice] : attempt.notes.answers) {
    storage::appendVarint(file, question);
    storage::appendVarint(file, choice);
  }
  storage::appendSized<uint32_t>(file, attempt.journal);
}

Attempt takeAttempt(storage::ByteReader& reader) {
  Attempt attempt{.lesson = std::string(reader.sized<uint8_t>()),
                  .stage = Bytes(reader.sized<uint8_t>()),
                  .notes = {.prediction = reader.varint(),
                            .hints = reader.varint(),
                            .solutionSeen = reader.bigEndian<uint8_t>() != 0}};
  for (int count = reader.bigEndian<uint8_t>(); count > 0; --count) {
    const size_t question = reader.varint();
    attempt.notes.answers[question] = reader.varint();
  }
  attempt.journal = reader.sized<uint32_t>();
  return attempt;
}

}  // namespace

Result<Bytes> HandIn::encode() const {
  if (student.size() > kLongestName)
    return makeError(ErrorCode::InvalidArgument, "A name has at most {} bytes", kLongestName);
  Bytes file(kHandInMagic);
  appendBigEndian(file, kFormat);
  storage::appendSized<uint8_t>(file, student);
  for (const Attempt& attempt : attempts) appendAttempt(file, attempt);
  appendBigEndian(file, storage::crc32c(file));
  if (file.size() <= kMostBytes) return file;
  return makeError(ErrorCode::RequestTooBig,
                   "A hand-in holds at most {}. Reset the lessons with the most requests, and do them again",
                   sizeText(kMostBytes));
}

Result<HandIn> HandIn::decode(BytesView file) {
  constexpr size_t kChecksumBytes = sizeof(uint32_t);
  if (!file.starts_with(kHandInMagic)) return Error(ErrorCode::Corrupt, "It is not a Rowscope hand-in");
  const BytesView contents = file.substr(0, file.size() - kChecksumBytes);
  storage::ByteReader reader(contents);
  reader.bytes(kHandInMagic.size());
  if (const auto format = reader.bigEndian<uint32_t>(); format > kFormat) {
    return makeError(ErrorCode::NewerFormat, "It is in hand-in format {}, and this Rowscope reads up to {}",
                     format, kFormat);
  }
  if (loadBigEndian<uint32_t>(file.data() + contents.size()) != storage::crc32c(contents))
    return Error(ErrorCode::Corrupt, "It is damaged or cut short: its checksum is wrong");
  HandIn handIn{.student = std::string(reader.sized<uint8_t>())};
  while (!reader.atEnd() && handIn.attempts.size() < Course::kMostLessons)
    handIn.attempts.push_back(takeAttempt(reader));
  if (!reader.ok() || !reader.atEnd()) return Error(ErrorCode::Corrupt, "It is malformed");
  return handIn;
}

}  // namespace rowscope::lessons
