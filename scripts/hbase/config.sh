# shellcheck shell=bash
# Ports and configuration files of one cluster.

# port_is_free PORT: no socket has it, and no cluster that is starting or running has claimed it.
port_is_free() {
  ! grep -qsE "^ *[0-9]+: [0-9A-F]+:$(printf %04X "$1") " /proc/net/tcp /proc/net/tcp6 &&
    ! grep -qsx "$1" /dev/null "$runs"/*/ports
}

# claim_port [PREFERRED]: prints a port below the ephemeral range, so that it stays free while its
# server starts or lies killed.
claim_port() (
  exec 8>"$hbase_cache/ports.lock"
  flock 8
  port=${1:-}
  until [[ -n $port ]] && port_is_free "$port"; do port=$((10000 + SRANDOM % 6000)); done
  echo "$port" | tee -a "$instance/ports"
)

# site_xml: KEY=VALUE lines on stdin to Hadoop's format, in which a later value wins.
site_xml() {
  echo '<configuration>'
  sed -E '/^(#|$)/d; s/&/\&amp;/g; s/</\&lt;/g
    s|^([^=]*)=(.*)|  <property><name>\1</name><value>\2</value></property>|'
  echo '</configuration>'
}

# write_hbase_site ZOOKEEPER_PORT ROOT_URL
write_hbase_site() {
  {
    cat "$referee"/conf/{codecs,hbase}.properties
    if $separate; then cat "$referee/conf/separate.properties"; fi
    $hdfs || cat "$referee/conf/local-files.properties"
    $bench || echo "hbase.regionserver.msginterval=500"
    echo "hbase.zookeeper.property.clientPort=$1"
    echo "hbase.rootdir=$2"
    echo "hbase.master.wait.on.regionservers.mintostart=$servers"
    $separate || echo "hbase.regionservers=$servers"
    scratch_settings "$instance/data"
    security_settings
    printf '%s\n' "${settings[@]}"
  } | site_xml >"$instance/conf/hbase-site.xml"
  # Hadoop looks for this setting nowhere else.
  [[ -z $protection ]] || site_xml <<<hadoop.security.authentication=kerberos >"$instance/conf/core-site.xml"
  # The jars have no web applications, but the servers want their folders.
  mkdir -p "$instance"/conf/hbase-webapps/{master,regionserver,static}
}

# scratch_settings FOLDER
scratch_settings() {
  echo "hbase.tmp.dir=$1/hbase-tmp"
  echo "hbase.fs.tmp.dir=$1/hbase-staging"
  echo "hadoop.tmp.dir=$1/hadoop-tmp"
  echo "mapreduce.jobtracker.staging.root.dir=$1/mapreduce-staging"
}

# write_core_site NAMENODE_PORT
write_core_site() {
  {
    cat "$referee/conf/hdfs.properties"
    echo "fs.defaultFS=hdfs://localhost:$1"
    scratch_settings "$instance/data"
  } | site_xml >"$instance/conf/core-site.xml"
  # The daemons read hdfs-default.xml after core-site.xml, and only this file after that.
  cp "$instance/conf/core-site.xml" "$instance/conf/hdfs-site.xml"
  mkdir -p "$instance"/conf/webapps/{hdfs,datanode,static}
}

# write_zoo_cfg PORT
write_zoo_cfg() {
  {
    cat "$referee/conf/zookeeper.properties"
    echo "clientPort=$1"
    echo "dataDir=$instance/data/zookeeper"
  } >"$instance/conf/zoo.cfg"
}
