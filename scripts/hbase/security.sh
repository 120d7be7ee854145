# shellcheck shell=bash
# A cluster's own KDC and certificates. All their files lie in its folder: the system's are not read or changed.

realm=ROWSCOPE.TEST

# write_kerberos_conf PORT
write_kerberos_conf() {
  cat >"$instance/conf/krb5.conf" <<END
[libdefaults]
  default_realm = $realm
  udp_preference_limit = 1
  rdns = false
  dns_canonicalize_hostname = false
  dns_lookup_kdc = false
  dns_lookup_realm = false
[realms]
  $realm = {
    kdc = 127.0.0.1:$1
  }
END
  cat >"$instance/conf/kdc.conf" <<END
[realms]
  $realm = {
    kdc_listen = 127.0.0.1:$1
    kdc_tcp_listen = 127.0.0.1:$1
    database_name = $instance/data/kdc/principals
    key_stash_file = $instance/data/kdc/stash
    max_renewable_life = 7d
  }
[logging]
  default = STDERR
END
}

# Requests for kadmin.local. The tickets of `brief` last seconds, so that a test can outlive them.
principal_requests() {
  local principal
  for principal in hbase/localhost HTTP/localhost admin alice bob brief; do
    echo "addprinc -randkey $principal"
    echo "ktadd -k \"$instance/conf/${principal%/*}.keytab\" $principal"
  done
  echo "modprinc -maxlife 6s brief"
}

start_kdc() {
  local port folder=$instance/roles/kdc
  local tool=(env "PATH=$PATH:/usr/sbin" "KRB5_CONFIG=$instance/conf/krb5.conf" "KRB5_KDC_PROFILE=$instance/conf/kdc.conf")
  port=$(claim_port)
  write_kerberos_conf "$port"
  # The KDC takes no option to carry the mark by which its process is recognised, so that becomes its name.
  # shellcheck disable=SC2016
  define_process kdc "$port" 'commencing operation' "${tool[@]}" bash -c 'exec -a "$0" krb5kdc -n' "-Drowscope.role=$folder"
  mkdir -m 700 "$instance/data/kdc"
  {
    openssl rand -hex 16 | sed p | "${tool[@]}" kdb5_util create -s &&
      principal_requests | "${tool[@]}" kadmin.local -p setup
  } >"$folder/log" 2>&1 || role_failed kdc "could not be set up"
  launch_role kdc
  await_role kdc
  jvm+=("-Djava.security.krb5.conf=$instance/conf/krb5.conf")
}

# make_certificate NAME OPENSSL_ARGS...: writes NAME.key and NAME.crt. It is valid from yesterday, so that
# a test can turn a client's clock back.
make_certificate() {
  faketime -f -1d openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 365 -subj "/CN=$1" \
    -keyout "$1.key" -out "$1.crt" "${@:2}"
}

make_certificates() (
  umask 077
  cd "$instance/conf" || exit
  {
    make_certificate ca
    for side in server client; do
      make_certificate "$side" -CA ca.crt -CAkey ca.key -addext basicConstraints=CA:FALSE \
        -addext subjectAltName=DNS:localhost,IP:127.0.0.1
      cat "$side.key" "$side.crt" >"$side.pem"
    done
    openssl pkcs12 -export -in server.pem -out web.p12 -passout pass:referee
  } 2>openssl.log
)

# Sets up what --kerberos and --tls ask for.
secure_cluster() {
  [[ -n $protection ]] || $tls || return 0
  need kdc
  if [[ -n $protection ]]; then start_kdc; fi
  if $tls; then make_certificates || die "openssl failed; see $instance/conf/openssl.log"; fi
}

security_settings() {
  local text
  if [[ -n $protection ]]; then
    text=$(<"$referee/conf/kerberos.properties")
    text=${text//REALM/$realm}
    echo "${text//CONF/"$instance/conf"}"
    echo "hbase.rpc.protection=$protection"
  fi
  if $tls; then
    text=$(<"$referee/conf/tls.properties")
    echo "${text//CONF/"$instance/conf"}"
  fi
}
