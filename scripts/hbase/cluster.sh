# shellcheck shell=bash
# Starting and stopping a whole cluster. The file `address` exists only once it has become ready.

master_class=org.apache.hadoop.hbase.master.HMaster
master_ready='Master has completed initialization'
server_ready='Serving as '

is_running() { [[ -f $instance/address && -n $(list_roles) ]]; }

require_running() {
  is_running || die "the cluster '$name' is not running; start it with ./dev hbase start --name $name"
}

# One start or stop of a cluster at a time. The lock is on the folder, which therefore is never replaced.
lock_instance() {
  mkdir -p "$instance"
  exec 9<"$instance"
  flock 9
}

end_processes() {
  local role
  rm -f "$instance/address"
  for role in $(all_roles); do kill_role "$role"; done
  rm -rf "$instance/data" "$instance/ports"
}

# start_hdfs CLASSPATH PORT
start_hdfs() {
  local namenode=org.apache.hadoop.hdfs.server.namenode.NameNode
  write_core_site "$2"
  define_role namenode "$2" 'NameNode RPC up at' -cp "$1" "$namenode"
  define_role datanode - 'Successfully sent block report' -cp "$1" org.apache.hadoop.hdfs.server.datanode.DataNode
  "${jvm[@]}" -cp "$1" "$namenode" -format -nonInteractive >"$instance/roles/namenode/log" 2>&1 ||
    role_failed namenode "could not be formatted"
  launch_role namenode
  launch_role datanode
  await_role namenode
  await_role datanode
}

# start_one_process CLASSPATH
start_one_process() {
  local port
  port=$(claim_port)
  define_role master1 "$port" "$master_ready" -cp "$1" "$master_class" "-Dhbase.master.port=$port" start
  launch_role master1
  await_role master1
  await_log master1 "$server_ready" "$servers"
}

# start_separate_processes CLASSPATH ZOOKEEPER_PORT
start_separate_processes() {
  local i port
  write_zoo_cfg "$2"
  define_role zookeeper "$2" 'binding to port' -cp "$1" -Dzookeeper.jmx.log4j.disable=true \
    org.apache.zookeeper.server.ZooKeeperServerMain "$instance/conf/zoo.cfg"
  for ((i = 1; i <= masters; i++)); do
    port=$(claim_port)
    define_role "master$i" "$port" "$master_ready|Another master is the active" -cp "$1" \
      "$master_class" "-Dhbase.master.port=$port" start
  done
  for ((i = 1; i <= servers; i++)); do
    port=$(claim_port)
    define_role "server$i" "$port" "$server_ready" -cp "$1" \
      org.apache.hadoop.hbase.regionserver.HRegionServer "-Dhbase.regionserver.port=$port" start
  done

  launch_role zookeeper
  await_role zookeeper
  launch_role master1
  for ((i = 1; i <= servers; i++)); do launch_role "server$i"; done
  if ((masters > 1)); then
    # Tests rely on master1 being the active one.
    await_log master1 'Registered as active master'
    launch_role master2
    await_role master2
  fi
  for ((i = 1; i <= servers; i++)); do await_role "server$i"; done
  await_log master1 "$master_ready"
}

start_cluster() {
  local classpath zookeeper_port namenode_port root=file://$instance/data/hbase
  version=${version:-$default_version}
  if $hdfs && [[ $version != 2.6 ]]; then misuse "--hdfs needs version 2.6"; fi
  if [[ -n $protection ]] || $tls; then
    if $hdfs || [[ $version != 2.6 ]]; then misuse "--kerberos and --tls need version 2.6, without --hdfs"; fi
  fi
  lock_instance
  if is_running; then
    cat "$instance/address"
    return
  fi

  classpath="$instance/conf:$(jar_folder "$version")/*"
  end_processes
  rm -rf "${instance:?}"/*
  mkdir -p "$instance/conf" "$instance/data/tmp"
  echo "$version" >"$instance/version"
  cp "$referee/conf/log4j-server.properties" "$instance/conf/log4j.properties"
  trap end_processes EXIT

  if [[ $prefix$name == default ]]; then zookeeper_port=$(claim_port 2181); else zookeeper_port=$(claim_port); fi
  if $hdfs; then
    namenode_port=$(claim_port)
    root=hdfs://localhost:$namenode_port/hbase
    start_hdfs "$classpath" "$namenode_port"
  fi
  secure_cluster
  write_hbase_site "$zookeeper_port" "$root"
  if $separate; then start_separate_processes "$classpath" "$zookeeper_port"; else start_one_process "$classpath"; fi
  # Nothing can be granted before the table of permissions is there.
  [[ -z $protection ]] || await_log master1 'state=SUCCESS.*CreateTableProcedure table=hbase:acl'

  trap - EXIT
  echo "hbase://localhost:$zookeeper_port" | tee "$instance/address"
}

stop_cluster() {
  [[ -d $instance ]] || return 0
  lock_instance
  end_processes
}

stop_all_clusters() {
  [[ -n $prefix ]] || misuse "--all needs ROWSCOPE_HBASE_PREFIX, so that it cannot end another run's clusters"
  for instance in "$runs/$prefix"*; do stop_cluster; done
}
