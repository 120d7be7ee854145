#pragma once

#include <system_error>
#include <tl/expected.hpp>
#include <utility>

// The headers of os/ name all that the product needs of an operating system beyond the standard library and
// Asio. A port writes posix_files.cpp and posix_processes.cpp anew, and nothing else.

namespace rowscope::os {

/// A value, or the system's reason. The caller words the message, since it knows what the call was for.
template <class T>
using Expected = tl::expected<T, std::error_code>;

using NativeHandle = int;

/// Owns an open file, pipe or socket. No child process inherits it.
class Handle {
 public:
  Handle() = default;
  explicit Handle(NativeHandle native) : native_(native) {}
  Handle(Handle&& other) noexcept : native_(other.release()) {}
  Handle& operator=(Handle&& other) noexcept {
    std::swap(native_, other.native_);
    return *this;
  }
  ~Handle();

  NativeHandle native() const { return native_; }

  /// For a new owner.
  NativeHandle release() { return std::exchange(native_, kNone); }

 private:
  static constexpr NativeHandle kNone = -1;

  NativeHandle native_ = kNone;
};

}  // namespace rowscope::os
