#!/bin/sh
# Parlor: this script, with the program's jar after it. Java reads a jar from its end.
if [ -n "${JAVA_HOME:-}" ] && [ -x "$JAVA_HOME/bin/java" ]; then
  java=$JAVA_HOME/bin/java
elif ! java=$(command -v java); then
  echo "parlor: needs Java 17 or later: install it (on Debian or Ubuntu, default-jre-headless), or set JAVA_HOME" >&2
  exit 1
fi
jar=$(readlink -f "$0" 2>/dev/null) || jar=$0

# A class-data archive halves the start. It fits one jar and one Java, so its name comes from theirs.
cache=${XDG_CACHE_HOME:-${HOME:-}/.cache}/parlor
# shellcheck disable=SC2012 # The listing is only a fingerprint.
stamp=$(LC_ALL=C ls -Lind "$jar" "$java" 2>/dev/null | cksum 2>/dev/null)
archive=$cache/${stamp%% *}.jsa
options="-XX:+UseSerialGC -XX:-UsePerfData -Xms16m -Xmn8m -Xlog:disable --enable-native-access=ALL-UNNAMED"

# shellcheck disable=SC2086 # Lists of words
build_archive() {
  trap '' HUP INT QUIT TSTP
  mkdir -p "$cache" || return
  # The folder is the lock. One left by a failed or killed build stops further tries for an hour.
  find "$cache" -name '*.building' -prune -mmin +60 -exec rm -rf {} +
  mkdir "$archive.building" || return
  nice "$java" $options -XX:TieredStopAtLevel=1 -XX:DumpLoadedClassList="$archive.building/classes" -cp "$jar" parlor.Main --rehearse &&
    nice "$java" $options -Xmx256m -Xshare:dump -XX:SharedClassListFile="$archive.building/classes" \
      -XX:SharedArchiveFile="$archive.building/archive" -cp "$jar" &&
    mv "$archive.building/archive" "$archive" && rm -rf "$archive.building"
  # shellcheck disable=SC2012 # The names are digits.
  ls -t "$cache"/*.jsa | tail -n +4 | while read -r old; do rm -f "$old"; done
}

# A room makes garbage for hundreds of screens, and each collection holds up all of their ticks.
room=
[ "${1:-}" != serve ] || room="-Xms320m -Xmn256m -XX:ThreadPriorityPolicy=1 -XX:JavaPriority1_To_OSPriority=19"

if [ -f "$archive" ]; then
  set -- -XX:SharedArchiveFile="$archive" -jar "$jar" "$@"
else
  set -- -jar "$jar" "$@"
  (build_archive &) </dev/null >/dev/null 2>&1
fi
# The VM's own output, such as the thread dump after SIGQUIT, is kept off the player's screen.
# shellcheck disable=SC2086 # Lists of words
exec "$java" $options -XX:+UnlockDiagnosticVMOptions -XX:-DisplayVMOutput -XX:+LogVMOutput -XX:LogFile=/dev/null \
  $room ${PARLOR_JAVA_OPTS:-} "$@"
