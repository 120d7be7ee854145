#!/usr/bin/env bash
# portability.sh FILE...: fails if a file of the product, other than those of core/os that a port replaces,
# includes a header of the system, or names what only one system has and a standard header lets through.
set -euo pipefail

folders='sys|linux|asm|bits|net|netinet|arpa|mach'
headers='aio|alloca|dirent|dlfcn|endian|err|execinfo|fcntl|fnmatch|ftw|getopt|glob|grp|ifaddrs|langinfo|libgen'
headers+='|malloc|netdb|paths|poll|pthread|pty|pwd|sched|semaphore|signal|spawn|strings|syslog|termios|unistd'
headers+='|utime|windows|winsock2'
calls='mk[do]?s?temp|memmem|memrchr|strn?casecmp|strptime|timegm|(gm|local)time_r|(un)?setenv|realpath|popen'
calls+='|fileno|getpid|usleep|sysconf|sched_[a-z]+|pthread_[a-z_]+|posix_[a-z_]+'
pattern="^#include <(($folders)/.*|($headers)\.h|csignal)>|(^|[^.>[:alnum:]_])($calls)\(|\"(/proc/|/dev/|/sys/|XDG_)"

product=()
for file; do
  case $file in
    core/os/posix_*.cpp) ;;
    core/* | app/* | ui/*) product+=("$file") ;;
  esac
done

if ((${#product[@]})) && grep -HnE "$pattern" "${product[@]}"; then
  echo "What is particular to the operating system belongs in core/os." >&2
  exit 1
fi
