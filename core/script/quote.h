#pragma once

#include <string>

#include "model/bytes.h"

// Users' text as a literal of each language. All results are ASCII, so they survive any encoding.

namespace rowscope::script {

/// Any bytes. Ruby reads escapes only between double quotes, where it would also run `#{...}`.
std::string rubyString(BytesView bytes);

/// The shell undoes \xNN in SPLITS itself, and would garble raw bytes, so Ruby must leave them alone.
std::string rubySplitPoint(BytesView point);

std::string javaText(BytesView utf8);

/// An expression of type byte[] that needs no library.
std::string javaByteArray(BytesView bytes);

/// The same through HBase's class Bytes, which is easier to read.
std::string javaBytes(BytesView bytes);

std::string pythonText(BytesView utf8);
std::string pythonBytes(BytesView bytes);

/// One argument at a POSIX shell's prompt. Unlike the others, it leaves UTF-8 as it is.
std::string posixWord(std::string_view text);

}  // namespace rowscope::script
