#include "hbase/security/tickets.h"

#include <krb5.h>

#include <algorithm>
#include <ctime>

namespace rowscope::hbase {
namespace {

using SharedTicket = std::shared_ptr<const Ticket>;

constexpr std::chrono::milliseconds kShortestTicketCheck = std::chrono::milliseconds(500);
constexpr std::chrono::milliseconds kLongestTicketCheck = std::chrono::minutes(1);

/// The library's timestamps are unsigned from 2038 on.
int64_t secondsOf(krb5_timestamp time) { return static_cast<uint32_t>(time); }

bool isPastHalfLife(const Ticket& ticket) { return 2 * ticket.secondsLeft() <= ticket.ends - ticket.starts; }

void destroyTicket(const Ticket* ticket) {
  krb5_context context = nullptr;
  krb5_ccache cache = nullptr;
  if (krb5_init_context(&context) == 0) {
    if (krb5_cc_resolve(context, ticket->cacheName.c_str(), &cache) == 0) krb5_cc_destroy(context, cache);
    krb5_free_context(context);
  }
  delete ticket;
}

/// One way of getting a ticket, with all that the library allocates on the way.
class TicketRequest {
 public:
  TicketRequest() = default;
  TicketRequest(const TicketRequest&) = delete;
  TicketRequest& operator=(const TicketRequest&) = delete;
  ~TicketRequest() {
    if (!context_) return;
    krb5_free_cred_contents(context_, &granted_);
    krb5_free_principal(context_, user_);
    if (cache_) krb5_cc_close(context_, cache_);
    if (keytab_) krb5_kt_close(context_, keytab_);
    krb5_free_context(context_);
  }

  Outcome<SharedTicket> logIn(const std::string& keytab, const std::string& principal) {
    const std::string activity = "Cannot log in from the keytab " + keytab;
    RS_TRY(start(principal));
    RS_TRY(check(krb5_kt_resolve(context_, ("FILE:" + keytab).c_str(), &keytab_), activity));
    if (!user_) RS_TRY(check(takeFirstOfKeytab(), activity));
    RS_TRY(check(krb5_get_init_creds_keytab(context_, &granted_, user_, keytab_, 0, nullptr, nullptr),
                 activity));
    return keep();
  }

  /// Leaves the tickets for servers behind. Asking the KDC for them anew shows a wrong clock or principal by
  /// name, where HBase would only say that the login failed.
  Outcome<SharedTicket> copyFrom(const std::string& cacheName, const std::string& principal) {
    RS_TRY(start(principal));
    const std::string name = cacheName.empty() ? krb5_cc_default_name(context_) : cacheName;
    const std::string activity = "There is no Kerberos ticket in " + name;
    // A collection of caches, such as the kernel's keyring, has one for each principal.
    const bool matched = user_ && cacheName.empty() && krb5_cc_cache_match(context_, user_, &cache_) == 0;
    if (!matched) RS_TRY(check(krb5_cc_resolve(context_, name.c_str(), &cache_), activity));

    const std::string wanted = user_ ? userName() : "";
    krb5_free_principal(context_, std::exchange(user_, nullptr));
    RS_TRY(check(krb5_cc_get_principal(context_, cache_, &user_), activity));
    if (!wanted.empty() && wanted != userName()) {
      return loginFailure(Fault::WrongPrincipal, "The ticket in {} is for {}, not for {}", name, userName(),
                          wanted);
    }
    RS_TRY(check(takeGrantingTicket(), activity));
    return keep();
  }

  Outcome<SharedTicket> renew(const Ticket& ticket) {
    const std::string activity = "Cannot renew the ticket of " + ticket.principal;
    RS_TRY(start(ticket.principal));
    RS_TRY(check(krb5_cc_resolve(context_, ticket.cacheName.c_str(), &cache_), activity));
    RS_TRY(check(krb5_get_renewed_creds(context_, &granted_, user_, cache_, nullptr), activity));
    return keep();
  }

 private:
  Outcome<void> check(krb5_error_code code, std::string_view activity) const {
    if (code == 0) return {};
    const char* reason = krb5_get_error_message(context_, code);
    Failure failure = kerberosFailure(code, fmt::format("{}: {}", activity, reason));
    krb5_free_error_message(context_, reason);
    return failure;
  }

  Outcome<void> start(const std::string& principal) {
    RS_TRY(check(krb5_init_context(&context_), "Cannot read krb5.conf"));
    if (principal.empty()) return {};
    return check(krb5_parse_name(context_, principal.c_str(), &user_), "Cannot log in as " + principal);
  }

  std::string userName() const {
    char* text = nullptr;
    if (krb5_unparse_name(context_, user_, &text) != 0) return {};
    std::string name = text;
    krb5_free_unparsed_name(context_, text);
    return name;
  }

  krb5_error_code takeFirstOfKeytab() {
    krb5_kt_cursor cursor = nullptr;
    if (const auto code = krb5_kt_start_seq_get(context_, keytab_, &cursor)) return code;
    krb5_keytab_entry entry{};
    krb5_error_code code = krb5_kt_next_entry(context_, keytab_, &entry, &cursor);
    if (code == 0) code = krb5_copy_principal(context_, entry.principal, &user_);
    krb5_free_keytab_entry_contents(context_, &entry);
    krb5_kt_end_seq_get(context_, keytab_, &cursor);
    return code;
  }

  krb5_error_code takeGrantingTicket() {
    const std::string realm(user_->realm.data, user_->realm.length);
    krb5_creds wanted{.client = user_};
    krb5_error_code code =
        krb5_build_principal(context_, &wanted.server, realm.size(), realm.c_str(), KRB5_TGS_NAME,
                             realm.c_str(), static_cast<const char*>(nullptr));
    if (code == 0) code = krb5_cc_retrieve_cred(context_, cache_, 0, &wanted, &granted_);
    krb5_free_principal(context_, wanted.server);
    return code;
  }

  Outcome<SharedTicket> keep() {
    constexpr std::string_view kActivity = "Cannot keep the Kerberos ticket";
    krb5_ccache own = nullptr;
    RS_TRY(check(krb5_cc_new_unique(context_, "MEMORY", nullptr, &own), kActivity));
    krb5_timestamp kdcTime = 0;
    krb5_timeofday(context_, &kdcTime);
    const krb5_ticket_times& times = granted_.times;
    SharedTicket ticket(
        new Ticket{.principal = userName(),
                   .cacheName = fmt::format("MEMORY:{}", krb5_cc_get_name(context_, own)),
                   .starts = secondsOf(times.starttime != 0 ? times.starttime : times.authtime),
                   .ends = secondsOf(times.endtime),
                   .renewableUntil = secondsOf(times.renew_till),
                   .clockOffset = secondsOf(kdcTime) - std::time(nullptr)},
        destroyTicket);
    krb5_error_code code = krb5_cc_initialize(context_, own, user_);
    if (code == 0) code = krb5_cc_store_cred(context_, own, &granted_);
    krb5_cc_close(context_, own);
    RS_TRY(check(code, kActivity));
    return ticket;
  }

  krb5_context context_ = nullptr;
  krb5_principal user_ = nullptr;
  krb5_ccache cache_ = nullptr;
  krb5_keytab keytab_ = nullptr;
  krb5_creds granted_{};
};

}  // namespace

int64_t Ticket::secondsLeft() const { return ends - std::time(nullptr) - clockOffset; }

Outcome<SharedTicket> Tickets::current() {
  const std::lock_guard lock(mutex_);
  if (held_ && !isPastHalfLife(*held_)) return held_;
  auto fresh = settings_.keytab.empty() ? fromUsersCache() : fromKeytab();
  if (fresh) held_ = *fresh;
  // While the old ticket lasts, a failure to get the next one does no harm.
  if (held_ && held_->secondsLeft() > 0) return held_;
  if (!fresh) return fresh;
  return loginFailure(Fault::TicketExpired, "The Kerberos ticket of {} has expired: run kinit",
                      held_->principal);
}

Outcome<SharedTicket> Tickets::fromKeytab() {
  return TicketRequest().logIn(settings_.keytab, settings_.principal);
}

Outcome<SharedTicket> Tickets::fromUsersCache() {
  // A session stays the user that it started as, whoever has run kinit since.
  auto best = TicketRequest().copyFrom(settings_.ticketCache, held_ ? held_->principal : settings_.principal);
  if (held_ && (best ? (*best)->ends <= held_->ends : held_->secondsLeft() > 0)) best = held_;
  if (!best) return best;
  const Ticket& ticket = **best;
  if (!isPastHalfLife(ticket) || ticket.secondsLeft() <= 0 || ticket.renewableUntil <= ticket.ends)
    return best;
  auto renewed = TicketRequest().renew(ticket);
  return renewed ? renewed : best;
}

std::chrono::milliseconds Tickets::keepFresh() {
  const auto ticket = current();
  if (!ticket) return kLongestTicketCheck;
  const std::chrono::milliseconds left = std::chrono::seconds((*ticket)->secondsLeft());
  return std::clamp(left / 4, kShortestTicketCheck, kLongestTicketCheck);
}

Failure kerberosFailure(int32_t code, std::string message) {
  const auto because = [&message](Fault fault) { return loginFailure(fault, "{}", message); };
  switch (code) {
    case KRB5_FCC_NOFILE:
    case KRB5_FCC_PERM:
    case KRB5_CC_NOTFOUND:
    case KRB5_CC_FORMAT:
    case KRB5_CC_UNKNOWN_TYPE:
    case KRB5_CCACHE_BADVNO:
    case KRB5_KT_END:
    case KRB5_KEYTAB_BADVNO:
    case ENOENT:
    case EACCES:
      return because(Fault::NoTicket);
    case KRB5KRB_AP_ERR_TKT_EXPIRED:
      return because(Fault::TicketExpired);
    case KRB5KRB_AP_ERR_SKEW:
    case KRB5KRB_AP_ERR_TKT_NYV:
    case KRB5_KDCREP_SKEW:
      return because(Fault::ClockSkew);
    case KRB5KDC_ERR_C_PRINCIPAL_UNKNOWN:
    case KRB5KDC_ERR_S_PRINCIPAL_UNKNOWN:
    case KRB5KDC_ERR_PREAUTH_FAILED:
    case KRB5KRB_AP_ERR_BAD_INTEGRITY:
    case KRB5_KT_NOTFOUND:
    case KRB5_PARSE_MALFORMED:
      return because(Fault::WrongPrincipal);
    case KRB5KDC_ERR_WRONG_REALM:
    case KRB5_REALM_UNKNOWN:
    case KRB5_REALM_CANT_RESOLVE:
    case KRB5_CONFIG_NODEFREALM:
      return because(Fault::WrongRealm);
    case KRB5_KDC_UNREACH:
      return makeFailure(Fault::KdcUnreachable, "{}", message);
    default:
      return because(Fault::LoginRefused);
  }
}

}  // namespace rowscope::hbase
