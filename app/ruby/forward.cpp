#include "ruby/forward.h"

#include <mruby/array.h>
#include <mruby/class.h>
#include <mruby/variable.h>

#include "os/processes.h"
#include "ruby/abandon.h"
#include "ruby/marshal.h"
#include "shell/ruby/channel.h"

namespace rowscope::ruby {
namespace {

using shell::Say;
using shell::Value;

struct Reply {
  mrb_value value;
  bool raise = false;
};

mrb_value newException(mrb_state* mrb, const std::string& className, const std::string& message) {
  return mrb_exc_new(mrb, mrb_class_get(mrb, className.c_str()), message.data(), message.size());
}

Reply exchange(mrb_state* mrb, Say say, mrb_value receiver, mrb_value name, mrb_value arguments) {
  std::vector<Value> parts = {toValue(mrb, receiver), toValue(mrb, name), toValue(mrb, arguments)};
  setAbandonable(false);
  const bool sent = shell::sendMessage(os::kParentSocket, say, std::move(parts));
  if (sent) shell::arrivesShortly(os::kParentSocket);
  const auto answer = sent ? shell::receiveMessage(os::kParentSocket) : std::nullopt;
  if (sent && (!answer || answer->say == Say::Abandon)) abandon();
  setAbandonable(true);
  if (!sent) return {newException(mrb, "ArgumentError", "the arguments are larger than 64 MB"), true};
  if (answer->say == Say::Raise)
    return {newException(mrb, answer->parts[0].text, answer->parts[1].text), true};
  if (answer->parts[1].is(Value::Kind::Handle)) updateHandle(mrb, receiver, answer->parts[1]);
  return {fromValue(mrb, answer->parts[0])};
}

/// Raising is a longjmp, so it waits until no C++ object is alive.
mrb_value askShell(mrb_state* mrb, Say say, mrb_value receiver, mrb_sym name, mrb_value arguments) {
  const Reply reply = exchange(mrb, say, receiver, mrb_symbol_value(name), arguments);
  if (reply.raise) mrb_exc_raise(mrb, reply.value);
  return reply.value;
}

mrb_value missingMethod(mrb_state* mrb, mrb_value self) {
  mrb_sym name = 0;
  const mrb_value* arguments = nullptr;
  mrb_int count = 0;
  mrb_get_args(mrb, "n*", &name, &arguments, &count);
  return askShell(mrb, Say::Call, self, name, mrb_ary_new_from_values(mrb, count, arguments));
}

mrb_value missingConstant(mrb_state* mrb, mrb_value owner) {
  mrb_sym name = 0;
  mrb_get_args(mrb, "n", &name);
  const mrb_value value = askShell(mrb, Say::Constant, owner, name, mrb_nil_value());
  if (mrb_string_p(value)) mrb_obj_freeze(mrb, value);
  mrb_const_set(mrb, owner, name, value);
  return value;
}

mrb_value forwardedMethod(mrb_state* mrb, mrb_value self) {
  const mrb_sym name = mrb_get_mid(mrb);
  const mrb_value* arguments = nullptr;
  mrb_int count = 0;
  mrb_get_args(mrb, "*", &arguments, &count);
  return askShell(mrb, Say::Call, self, name, mrb_ary_new_from_values(mrb, count, arguments));
}

mrb_value printFormatted(mrb_state* mrb, mrb_value self) {
  const mrb_value* arguments = nullptr;
  mrb_int count = 0;
  mrb_get_args(mrb, "*", &arguments, &count);
  const mrb_value text = mrb_funcall_argv(mrb, self, mrb_intern_cstr(mrb, "sprintf"), count, arguments);
  return askShell(mrb, Say::Call, mrb_top_self(mrb), mrb_intern_cstr(mrb, "print"),
                  mrb_ary_new_from_values(mrb, 1, &text));
}

}  // namespace

void forwardWhatIsMissing(mrb_state* mrb) {
  mrb_define_method(mrb, mrb->object_class, "method_missing", missingMethod, MRB_ARGS_ANY());
  mrb_define_method(mrb, mrb->module_class, "const_missing", missingConstant, MRB_ARGS_REQ(1));
  mrb_define_method(mrb, mrb->kernel_module, "printf", printFormatted, MRB_ARGS_ANY());
  mrb_define_class(mrb, "Interrupt", mrb->eException_class);
  mrb_define_class(mrb, "SystemExit", mrb->eException_class);
  mrb_define_class(mrb, "LoadError", mrb_class_get(mrb, "ScriptError"));
}

void forwardMethods(mrb_state* mrb, RClass* owner) {
  // Every object has the first four. And mruby 3.1 loses the options of a call such as `t.scan LIMIT => 1` on
  // its way to method_missing.
  for (const char* method :
       {"to_s", "inspect", "format", "Integer", "scan", "count", "delete", "deleteall"}) {
    mrb_define_method(mrb, owner, method, forwardedMethod, MRB_ARGS_ANY());
  }
}

}  // namespace rowscope::ruby
