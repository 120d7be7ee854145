#!/usr/bin/env bash
# Runs Apache HBase, the referee of our tests, from its Maven packages on loopback.
source "$(dirname "$0")/common.sh"

usage() {
  cat <<'END'
Usage: ./dev hbase COMMAND [--name NAME] [OPTIONS]

  start         start a cluster with no data, wait until it is ready, and print its address
      --version V      2.6 (default), 2.5 or 2.4
      --servers N      region servers (default 2)
      --separate       ZooKeeper, the master and each region server in a process of its own
      --backup-master  add master2; implies --separate
      --hdfs           store on a one-node HDFS (2.6 only)
      --kerberos LEVEL with its own KDC, permissions and SPNEGO. LEVEL is authentication,
                       integrity or privacy, or several with commas (2.6 only)
      --tls            TLS alone, with client certificates, and HTTPS (2.6 only)
      --bench          the normal JIT, collector and reporting interval, and a larger heap
      --set KEY=VALUE  add to hbase-site.xml; may be repeated
  stop          end the cluster and delete its data; its logs stay until the next start
      --all            every cluster started under the current ROWSCOPE_HBASE_PREFIX
  address       print the address of a running cluster
  conf          print the folder of its hbase-site.xml, krb5.conf, keytabs and certificates
  roles         print each running process: role, pid, RPC port or -
  kill ROLE     kill -9 one process: master1, master2, server1, server2, ...
  restart ROLE  start that process again on its port, and wait until it is ready
  shell [--address A] [-- ARGS]
                the stock HBase shell
  java [--version V] [--bench] [--address A] -- CLASS|FILE.java [ARGS]
                run a class or a one-file program, configured for the cluster if it is running
      --address A      use hbase://HOST:PORT instead, such as a sandbox that is served
      --version V      also two sets of jars with a client alone: 2.0, and ycsb for 2.6 with YCSB
  classpath [--version V]
                print the folder of jars
  fetch [--version V]
                download the jars

Clusters with different names run side by side. ROWSCOPE_HBASE_PREFIX is put before every name.
END
}

referee=$ROWSCOPE_ROOT/tests/referee
hbase_cache=$ROWSCOPE_CACHE/hbase
runs=$hbase_cache/run
prefix=${ROWSCOPE_HBASE_PREFIX:+$ROWSCOPE_HBASE_PREFIX-}

name=default
version=
address=
servers=2
masters=1
separate=false
hdfs=false
protection=
tls=false
bench=false
all=false
settings=()
operands=()

parse_options() {
  while (($#)); do
    case $1 in
      --name | --address | --version | --servers | --kerberos | --set) (($# > 1)) || misuse "$1 needs a value" ;;&
      --name) name=$2 && shift ;;
      --address)
        [[ $2 =~ ^hbase://[A-Za-z0-9.-]+:[0-9]+$ ]] || misuse "--address takes hbase://HOST:PORT, not '$2'"
        address=${2#hbase://} && shift
        ;;
      --version) version=$2 && shift ;;
      --servers) servers=$2 && shift ;;
      --set)
        [[ $2 == ?*=* ]] || misuse "--set takes KEY=VALUE, not '$2'"
        settings+=("$2") && shift
        ;;
      --separate) separate=true ;;
      --backup-master) masters=2 separate=true ;;
      --hdfs) hdfs=true ;;
      --kerberos)
        [[ $2, =~ ^((authentication|integrity|privacy),)+$ ]] ||
          misuse "--kerberos takes authentication, integrity or privacy, not '$2'"
        protection=$2 && shift
        ;;
      --tls) tls=true ;;
      --bench) bench=true ;;
      --all) all=true ;;
      --) operands+=("${@:2}") && break ;;
      -*) misuse "unknown option '$1'; see ./dev hbase help" ;;
      *) operands+=("$1") ;;
    esac
    shift
  done
  [[ $prefix$name =~ ^[A-Za-z0-9][A-Za-z0-9_.-]*$ ]] || misuse "a name takes letters, digits, '_', '.' and '-'"
  [[ $servers =~ ^[1-9][0-9]?$ ]] || misuse "--servers takes a number from 1 to 99"
  [[ -z $version || -f $referee/$version/pom.xml ]] || misuse "--version takes 2.6, 2.5, 2.4, 2.0 or ycsb"
  [[ $command != start || ! $version =~ ^(2.0|ycsb)$ ]] || misuse "the jars of $version hold no server"
}

expect_operands() {
  ((${#operands[@]} == $1)) || misuse "wrong number of arguments; see ./dev hbase help"
}

command=${1:-help}
parse_options "${@:2}"
instance=$runs/$prefix$name

source "$ROWSCOPE_ROOT/scripts/hbase/jvm.sh"
source "$ROWSCOPE_ROOT/scripts/hbase/process.sh"
source "$ROWSCOPE_ROOT/scripts/hbase/config.sh"
source "$ROWSCOPE_ROOT/scripts/hbase/security.sh"
source "$ROWSCOPE_ROOT/scripts/hbase/cluster.sh"
source "$ROWSCOPE_ROOT/scripts/hbase/tools.sh"

case $command in
  start | stop | address | conf | roles | classpath | fetch) expect_operands 0 ;;&
  kill | restart) expect_operands 1 ;;&
  start) start_cluster ;;
  stop) if $all; then stop_all_clusters; else stop_cluster; fi ;;
  address) require_running && cat "$instance/address" ;;
  conf) require_running && echo "$instance/conf" ;;
  roles) require_running && list_roles ;;
  kill) require_role "${operands[0]}" && kill_role "${operands[0]}" ;;
  restart) require_role "${operands[0]}" && restart_role "${operands[0]}" ;;
  shell) run_shell "${operands[@]}" ;;
  java) run_java "${operands[@]}" ;;
  classpath) jar_folder "${version:-$default_version}" ;;
  fetch) jar_folder "${version:-$default_version}" >/dev/null ;;
  help | --help | -h) usage ;;
  *) misuse "unknown command '$command'; see ./dev hbase help" ;;
esac
