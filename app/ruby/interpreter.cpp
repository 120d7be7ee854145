#include "ruby/interpreter.h"

#include <mruby/proc.h>

#include <utility>

#include "ruby/abandon.h"
#include "ruby/forward.h"
#include "ruby/marshal.h"

// In the order of their dependencies. Debian's library exports one function to start each.
// clang-format off
#define ROWSCOPE_GEMS(X) \
  X(compar_ext) X(enum_ext) X(string_ext) X(numeric_ext) X(array_ext) X(hash_ext) X(range_ext) X(proc_ext) \
  X(symbol_ext) X(object_ext) X(fiber) X(enumerator) X(enum_lazy) X(toplevel_ext) X(kernel_ext) X(class_ext) \
  X(pack) X(sprintf) X(time) X(struct) X(random) X(math) X(metaprog) X(method) X(eval)
// clang-format on
#define ROWSCOPE_DECLARE_GEM(name) extern "C" void GENERATED_TMP_mrb_mruby_##name##_gem_init(mrb_state*);
ROWSCOPE_GEMS(ROWSCOPE_DECLARE_GEM)

namespace rowscope::ruby {
namespace {

using shell::Say;
using shell::Value;

bool needsMoreLines(const mrb_parser_state& parsed, std::string_view source) {
  if (parsed.parsing_heredoc || parsed.lex_strterm || source.ends_with("\\\n")) return true;
  if (parsed.nerr == 0) return false;
  const std::string_view first = parsed.error_buffer[0].message;
  return first.find("unexpected $end") != std::string_view::npos ||
         first.find("end of file") != std::string_view::npos;
}

std::string withLimit(const std::string& complaint) {
  if (!complaint.starts_with("string too long")) return complaint;
  return "a string literal has at most 65533 bytes; join shorter ones with +";
}

shell::Message failure(std::string_view className, std::string_view message) {
  return {Say::Failed, Value::array({Value::string(className), Value::string(message)})};
}

}  // namespace

Interpreter::Interpreter()
    : mrb_(mrb_open_core(mrb_default_allocf, nullptr)), context_(mrbc_context_new(mrb_)) {
#define ROWSCOPE_START_GEM(name) GENERATED_TMP_mrb_mruby_##name##_gem_init(mrb_);
  ROWSCOPE_GEMS(ROWSCOPE_START_GEM)
  defineHandleClass(mrb_);
  forwardWhatIsMissing(mrb_);
  // mruby starts its generator from a fixed seed.
  mrb_funcall(mrb_, mrb_top_self(mrb_), "srand", 0);
  // Ruby's Range#each gives the range back, which the shell echoes. For strings, mruby's gives the first.
  mrb_load_string(mrb_, "Range.prepend(Module.new { def each(&block); block ? (super; self) : super; end })");
  mrb_gc_arena_restore(mrb_, 0);
  context_->capture_errors = true;
}

shell::Message Interpreter::evaluate(const std::string& source, int firstLine) {
  const int arena = mrb_gc_arena_save(mrb_);
  mrb_parser_state* parsed = mrb_parse_nstring(mrb_, source.data(), source.size(), context_);
  if (!parsed) return failure("NoMemoryError", "failed to allocate memory");
  shell::Message answer{Say::Incomplete};
  if (!needsMoreLines(*parsed, source)) {
    const mrb_parser_message& error = parsed->error_buffer[0];
    answer =
        parsed->nerr == 0
            ? run(parsed)
            : failure("SyntaxError", "(hbase):" + std::to_string(firstLine + std::max(error.lineno - 1, 0)) +
                                         ": " + withLimit(error.message));
  }
  mrb_parser_free(parsed);
  mrb_gc_arena_restore(mrb_, arena);
  return answer;
}

shell::Message Interpreter::run(mrb_parser_state* parsed) {
  RProc* code = mrb_generate_code(mrb_, parsed);
  if (!code) {
    mrb_->exc = nullptr;
    return failure("SyntaxError",
                   "the statement cannot be compiled: an integer may need more than 64 bits, or there may be "
                   "over 250 variables");
  }
  // Blocks from earlier statements share the top level's variables, so they must see the new ones too.
  const int locals = code->body.irep->nlocals;
  if (REnv* shared = mrb_vm_ci_env(mrb_->c->cibase); shared && MRB_ENV_LEN(shared) < locals)
    MRB_ENV_SET_LEN(shared, locals);

  setAbandonable(true);
  const mrb_value result = mrb_top_run(mrb_, code, mrb_top_self(mrb_), std::exchange(keptVariables_, locals));
  RObject* exception = std::exchange(mrb_->exc, nullptr);
  const mrb_value outcome = exception ? mrb_obj_value(exception) : result;
  mrb_gc_protect(mrb_, outcome);
  Value value = toValue(mrb_, outcome);
  setAbandonable(false);
  return exception ? failure(value.text, value[0].text)
                   : shell::Message{Say::Finished, Value::array({std::move(value)})};
}

}  // namespace rowscope::ruby
