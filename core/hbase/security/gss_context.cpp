#include "hbase/security/gss_context.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>
#include <gssapi/gssapi_ext.h>
#include <gssapi/gssapi_krb5.h>

namespace rowscope::hbase {
namespace {

constexpr OM_uint32 kGssFlags =
    GSS_C_MUTUAL_FLAG | GSS_C_REPLAY_FLAG | GSS_C_SEQUENCE_FLAG | GSS_C_INTEG_FLAG | GSS_C_CONF_FLAG;

gss_OID oidOf(GssContext::Mechanism mechanism) {
  static gss_OID_desc spnego{6, const_cast<char*>("\x2b\x06\x01\x05\x05\x02")};  // 1.3.6.1.5.5.2
  return mechanism == GssContext::Mechanism::Spnego ? &spnego : gss_mech_krb5;
}

gss_buffer_desc gssView(BytesView bytes) { return {bytes.size(), const_cast<char*>(bytes.data())}; }

Bytes takeGssBuffer(gss_buffer_desc& buffer) {
  Bytes bytes(static_cast<const char*>(buffer.value), buffer.length);
  OM_uint32 ignored = 0;
  gss_release_buffer(&ignored, &buffer);
  return bytes;
}

std::string gssStatusText(OM_uint32 status, int kind) {
  OM_uint32 ignored = 0;
  OM_uint32 more = 0;
  gss_buffer_desc text{};
  gss_display_status(&ignored, status, kind, GSS_C_NO_OID, &more, &text);
  return takeGssBuffer(text);
}

std::string_view realmOf(std::string_view principal) { return principal.substr(principal.rfind('@') + 1); }

}  // namespace

GssContext::~GssContext() {
  OM_uint32 ignored = 0;
  gss_delete_sec_context(&ignored, &context_, GSS_C_NO_BUFFER);
  gss_release_name(&ignored, &name_);
  gss_release_cred(&ignored, &credential_);
}

Outcome<Bytes> GssContext::begin(Tickets& tickets, std::string principal, const std::string& host,
                                 Mechanism mechanism) {
  RS_LET(ticket_, tickets.current());
  mechanism_ = mechanism;
  if (principal.find('@') == std::string::npos) principal += fmt::format("@{}", realmOf(user()));
  server_ = absl::StrReplaceAll(principal, {{"/_HOST@", '/' + absl::AsciiStrToLower(host) + '@'}});

  OM_uint32 minor = 0;
  gss_buffer_desc text = gssView(server_);
  OM_uint32 major = gss_import_name(&minor, &text, GSS_KRB5_NT_PRINCIPAL_NAME, &name_);
  if (major != GSS_S_COMPLETE) return failure(major, minor);

  gss_key_value_element_desc cache{"ccache", ticket_->cacheName.c_str()};
  const gss_key_value_set_desc store{1, &cache};
  gss_OID_set_desc mechanisms{1, oidOf(mechanism)};
  major = gss_acquire_cred_from(&minor, GSS_C_NO_NAME, GSS_C_INDEFINITE, &mechanisms, GSS_C_INITIATE, &store,
                                &credential_, nullptr, nullptr);
  if (major != GSS_S_COMPLETE) return failure(major, minor);
  return step({}, GSS_S_CONTINUE_NEEDED);
}

Outcome<void> GssContext::finish(BytesView token) {
  RS_TRY(step(token, GSS_S_COMPLETE));
  return {};
}

Outcome<Bytes> GssContext::step(BytesView token, OM_uint32 expected) {
  OM_uint32 minor = 0;
  gss_buffer_desc input = gssView(token);
  gss_buffer_desc output{};
  const OM_uint32 major =
      gss_init_sec_context(&minor, credential_, &context_, name_, oidOf(mechanism_), kGssFlags, 0,
                           GSS_C_NO_CHANNEL_BINDINGS, &input, nullptr, &output, nullptr, nullptr);
  Bytes answer = takeGssBuffer(output);
  if (major != expected) return failure(major, minor);
  return answer;
}

Failure GssContext::failure(OM_uint32 major, OM_uint32 minor) const {
  const std::string reason =
      minor != 0 ? gssStatusText(minor, GSS_C_MECH_CODE) : gssStatusText(major, GSS_C_GSS_CODE);
  Failure failure = kerberosFailure(static_cast<int32_t>(minor),
                                    fmt::format("{} cannot log in to {}: {}", user(), server_, reason));
  // The way to another realm is a principal too, krbtgt/OTHER, and that is the one that the KDC then lacks.
  if (failure.fault == Fault::WrongPrincipal && realmOf(server_) != realmOf(user()) &&
      reason.find("krbtgt/") != std::string::npos) {
    failure.fault = Fault::WrongRealm;
  }
  return failure;
}

Outcome<Bytes> GssContext::wrap(BytesView message, bool encrypt) {
  OM_uint32 minor = 0;
  gss_buffer_desc input = gssView(message);
  gss_buffer_desc output{};
  int encrypted = 0;
  const OM_uint32 major = gss_wrap(&minor, context_, encrypt, GSS_C_QOP_DEFAULT, &input, &encrypted, &output);
  Bytes token = takeGssBuffer(output);
  if (major != GSS_S_COMPLETE || (encrypt && !encrypted)) return failure(major, minor);
  return token;
}

Outcome<Bytes> GssContext::unwrap(BytesView token, bool encrypted) {
  OM_uint32 minor = 0;
  gss_buffer_desc input = gssView(token);
  gss_buffer_desc output{};
  int wasEncrypted = 0;
  const OM_uint32 major = gss_unwrap(&minor, context_, &input, &output, &wasEncrypted, nullptr);
  Bytes message = takeGssBuffer(output);
  if (major == GSS_S_COMPLETE && (wasEncrypted || !encrypted)) return message;
  return makeFailure(Fault::OtherProtocol, "A message from {} was changed on its way: {}", server_,
                     major == GSS_S_COMPLETE ? "it is not encrypted" : gssStatusText(major, GSS_C_GSS_CODE));
}

size_t GssContext::wrapLimit(size_t tokenSize, bool encrypt) const {
  OM_uint32 minor = 0;
  OM_uint32 limit = 0;
  gss_wrap_size_limit(&minor, context_, encrypt, GSS_C_QOP_DEFAULT, tokenSize, &limit);
  return limit;
}

}  // namespace rowscope::hbase
