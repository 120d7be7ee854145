#pragma once

#include "remote/pass.h"

namespace rowscope::remote {

/// A self-signed P-256 certificate, and two tokens of 256 random bits.
Result<Keys> newKeys();

}  // namespace rowscope::remote
