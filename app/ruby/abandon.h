#pragma once

// mruby cannot be stopped inside `loop {}`, so an interrupt ends the process. To keep the user's variables,
// an os::Standby is made before each statement.

namespace rowscope::ruby {

/// From now on an interrupt from the shell abandons a statement, and so does the shell's going away.
void watchForAbandonment();

/// A statement must not be abandoned halfway through a message.
void setAbandonable(bool allowed);

[[noreturn]] void abandon();

}  // namespace rowscope::ruby
