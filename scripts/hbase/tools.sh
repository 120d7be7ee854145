# shellcheck shell=bash
# Java clients and tools: the stock shell, HBase's own classes, and our one-file programs.

shell_version=2.4

# client_conf: prints the cluster's configuration folder or, with no cluster, one for --address or for
# tools that read files.
client_conf() {
  local site folder
  if [[ -z $address ]] && is_running; then
    echo "$instance/conf"
    return
  fi
  site=$({
    cat "$referee/conf/codecs.properties"
    scratch_settings "$hbase_cache/scratch"
    [[ -z $address ]] || printf 'hbase.zookeeper.%s\n' "quorum=${address%:*}" "property.clientPort=${address#*:}"
  } | site_xml)
  folder=$hbase_cache/conf/$(hash_stdin <<<"$site")
  if [[ ! -f $folder/hbase-site.xml ]]; then
    mkdir -p "$folder"
    echo "$site" >"$folder/$$"
    mv "$folder/$$" "$folder/hbase-site.xml"
  fi
  echo "$folder"
}

# exec_client CLASSPATH CLASS ARGS...
exec_client() {
  local conf
  conf=$(client_conf)
  [[ ! -f $conf/krb5.conf ]] || jvm+=("-Djava.security.krb5.conf=$conf/krb5.conf")
  exec "${jvm[@]}" "-Dlog4j.configuration=file:$referee/conf/log4j-client.properties" -cp "$conf:$1" "${@:2}"
}

# compile_program FILE JARS: prints the folder of its classes. It may use those of the files beside it.
compile_program() {
  local folder part
  folder=$hbase_cache/classes/$({ cat "$(dirname "$1")"/*.java && echo "${1##*/} $2"; } | hash_stdin)
  if [[ ! -d $folder ]]; then
    mkdir -p "$hbase_cache/classes"
    part=$(mktemp -d "$folder.XXXXXX")
    # The path and classfile warnings are about HBase's jars, not about the program.
    javac -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -proc:none -Xlint:all,-path,-classfile -Werror \
      -cp "$2/*" -sourcepath "$(dirname "$1")" -d "$part" "$1" >&2 </dev/null || {
      rm -rf "$part"
      die "$1 does not compile"
    }
    # The move fails when another run has compiled the same program meanwhile.
    mv -T "$part" "$folder" 2>/dev/null || rm -rf "$part"
  fi
  echo "$folder"
}

run_java() {
  local jars classes package
  (($#)) || misuse "java needs a class or a .java file"
  if [[ -z $version$address ]] && is_running; then version=$(<"$instance/version"); fi
  jars=$(jar_folder "${version:-$default_version}")
  [[ $1 == *.java ]] || exec_client "$jars/*" "$@"

  [[ -f $1 ]] || die "there is no file $1"
  classes=$(compile_program "$1" "$jars")
  package=$(sed -nE 's/^package +([A-Za-z0-9_.]+) *;.*/\1./p' "$1")
  exec_client "$classes:$jars/*" "$package$(basename "$1" .java)" "${@:2}"
}

run_shell() {
  local jars
  [[ -n $address ]] || require_running
  jars=$(jar_folder "$shell_version")
  exec_client "$jars/*" org.jruby.JarBootstrapMain "$@"
}
