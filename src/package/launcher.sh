#!/bin/sh
# Parlor: this script, with the program's jar after it. Java reads a jar from its end.
# shellcheck disable=SC3013 # Every shell in use has -nt, -ot and -ef.
jar=$0
case $jar in
  /*) ;;
  *) jar=$PWD/${jar#./} ;;
esac
if [ -L "$jar" ]; then jar=$(command -p readlink -f "$jar"); fi

# In a package the jar is beside this file instead, with a Java of its own.
if [ -x "${jar%/*}/parlor-runtime/bin/java" ]; then
  java=${jar%/*}/parlor-runtime/bin/java
  jar=${jar%/*}/parlor.jar
elif [ -n "${JAVA_HOME:-}" ] && [ -x "$JAVA_HOME/bin/java" ]; then
  java=$JAVA_HOME/bin/java
elif ! java=$(command -v java); then
  echo "parlor: needs Java 17 or later: install it (on Debian or Ubuntu, default-jre-headless), or set JAVA_HOME" >&2
  exit 1
fi
case $jar in
  *:*) echo "parlor: Java cannot run a file whose path has a colon: move it" >&2 && exit 1 ;;
esac
PATH=${PATH:+$PATH:}/usr/bin:/bin
export PARLOR_CALLED_AS="${PARLOR_CALLED_AS:-${0##*/}}"
# With the window's size in hand, the first frame is made while the terminal's library still loads.
export PARLOR_WINDOW='' 
if [ -t 0 ] && [ -t 1 ]; then PARLOR_WINDOW=$(stty size 2>/dev/null); fi

# In the C locale, or in one that is not installed, Java cannot spell a file name that is not ASCII.
# The user's own locale still decides what the screen shows.
export PARLOR_LC_ALL="${LC_ALL:-}"
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
  C | POSIX) export LC_ALL=C.UTF-8 ;;
  *[Uu][Tt][Ff]*) if [ -d /usr/lib/locale/C.utf8 ] || [ -d /usr/lib/locale/C.UTF-8 ]; then export LC_ALL=C.UTF-8; fi ;;
esac 2>/dev/null

# Java 17 has start-up objects ready made only for G1. Code that runs only for the first frame is not worth compiling.
tuning="-XX:+UseG1GC -Xms16m -XX:Tier3InvocationThreshold=1000 -XX:Tier3MinInvocationThreshold=500 -XX:Tier3CompileThreshold=8000"
# The solvers run up to a third faster, and in less memory, with the serial collector.
solving="-XX:+UseSerialGC -Xms16m -Xmn8m"
# A room's collector must not stop its screens, and it, the bots and Java's compiler must give way to them. Java warns
# that priorities may need root, but lowering one does not. Java's priority 9 is the collector's. At the lowest priority
# the compiler would get no time in a full room, whose code would then stay slow.
room="-XX:+UseZGC -XX:ThreadPriorityPolicy=1 -XX:JavaPriority1_To_OSPriority=19 -XX:CompilerThreadPriority=6 -XX:-PrintWarnings"
room="$room -XX:JavaPriority9_To_OSPriority=8 -XX:VMThreadPriority=0"
# Each visitor's thread takes a new buffer after a collection. Large ones fill the heap at once, which starts another.
room="$room -XX:TLABSize=32k -XX:-ResizeTLAB"
chosen="${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-} ${PARLOR_JAVA_OPTS:-}"
# A room makes garbage for hundreds of screens, so it gets a large heap, unless the user has sized one.
case $chosen in
  *-Xm[xsn]* | *HeapSize=* | *-XX:*RAM*) growth= ;;
  *) room="$room -Xms512m" growth="-XX:SoftMaxHeapSize=1g -Xmx4g" ;;
esac
# Java refuses two collectors, so one that the user has chosen takes the place of the first word of these.
case $chosen in
  *-XX:+Use*GC*) tuning=${tuning#* } solving=${solving#* } room=${room#* } ;;
esac
options="-XX:-UsePerfData -Xlog:disable -XX:+DisplayVMOutputToStderr"
# The VM's own output, such as the thread dump after SIGQUIT, is kept off the player's screen.
if [ -n "$PARLOR_WINDOW" ]; then
  options="$options -XX:+UnlockDiagnosticVMOptions -XX:-DisplayVMOutput -XX:+LogVMOutput -XX:LogFile=/dev/null"
fi

case ${XDG_CACHE_HOME:-} in
  /*) cache=$XDG_CACHE_HOME/parlor ;;
  *) cache=${HOME:-/dev/null}/.cache/parlor ;;
esac
# Java cannot run a file whose path has a colon.
case $cache in *:* | [!/]*) cache=/dev/null/none ;; esac

# What is in the cache fits one jar and one Java, and is named for their inodes, sizes and times.
listing=$(LC_ALL=C TZ=UTC ls -Lind "$jar" "$java" 2>/dev/null)
# A version manager's shim stays the same when the Java behind it changes, so it is asked. This starts no VM.
if [ ! -f "${java%/*}/../lib/modules" ] && [ ! "$java" -ef /etc/alternatives/java ]; then
  listing="$listing $("$java" -fullversion 2>&1 </dev/null | cksum)"
fi
id=
set -f
for word in $listing; do
  case $word in *[!0-9:]*) ;; *:*) id=$id-${word%:*}${word#*:} ;; *) id=$id-$word ;; esac
done
set +f
# The kit is a class-data archive, a smaller jar and JLine's library.
kit=$cache/start$id

# Each file of a kit is given the same time, long past, as its stamp. Whatever writes to the file changes that.
is_untouched() { [ -s "$kit/$1" ] && [ ! "$kit/$1" -nt "$kit/stamp" ] && [ ! "$kit/$1" -ot "$kit/stamp" ]; }

read_kit() {
  [ -d "$kit/stamp" ] && is_untouched options || return
  { read -r native_access && read -r solvers && read -r files; } 2>/dev/null <"$kit/options" || return
  for file in $files; do is_untouched "$file" || return; done
}

# shellcheck disable=SC2012 # The names are digits.
keep_newest_three() { ls -dt "$@" | tail -n +4 | while read -r old; do rm -rf "$old"; done; }

# shellcheck disable=SC2086 # Lists of words
build_kit() {
  trap '' HUP INT QUIT TSTP
  umask 077
  mkdir -p "$cache" || return
  # The folder is the lock. One that a failed or killed build leaves stops further tries for five minutes.
  find "$cache/" -name '*.building' -prune -mmin +5 -exec rm -rf {} +
  new=$kit.building
  mkdir "$new" || return
  # The archive holds its jar's path and time, so it is made in place. The stamp comes last, when all is on the disk.
  read_kit || {
    rm -rf "$kit" && mkdir "$kit" "$new/stamp" && touch -t 202001010000 "$new/stamp" &&
      PARLOR_WINDOW="24 80" nice "$java" $tuning $options -XX:TieredStopAtLevel=1 -XX:DumpLoadedClassList="$new/classes" \
        -jar "$jar" --training-run "$jar" "$kit" &&
      rm -rf "${kit:?}/home" && touch -r "$new/stamp" "$kit/games.jar" &&
      nice "$java" $tuning $options -Xmx256m -Xshare:dump -XX:SharedClassListFile="$new/classes" \
        -XX:SharedArchiveFile="$new/classes.jsa" -cp "$kit/games.jar" &&
      mv "$new/classes.jsa" "$kit" && (cd "$kit" && echo ./* >>options) &&
      touch -r "$new/stamp" "$kit"/* && sync "$kit"/* && mv "$new/stamp" "$kit"
  } || return
  rm -rf "$new"
  keep_newest_three "$cache"/start-*[0-9]
}

# Java reads its jar for as long as it runs. With a copy it carries on when this file is overwritten.
use_copy() {
  copy=$cache/copy$id.jar
  cmp -s "$jar" "$copy" || (
    umask 077
    trap 'rm -f "$copy.$$"' EXIT
    mkdir -p "$cache" && cat "$jar" >"$copy.$$" && mv -f "$copy.$$" "$copy" && keep_newest_three "$cache"/copy-*
  ) || return
  if [ -f "$copy" ]; then jar=$copy; fi
} </dev/null >/dev/null 2>&1

# The server's libraries are not in the kit. Only a room needs a room's memory: a word after 'serve' is a host's command.
serving='' before=''
for word in "$PARLOR_CALLED_AS" "$@"; do
  case $before/$word in
    serve/[!-]*) serving=command ;;
    */serve) serving=${serving:-room} ;;
    */-h | */--help) serving=${serving:+command} ;;
  esac
  before=$word
done
if [ "$serving" = room ]; then
  use_copy
  # ZGC needs a 64-bit processor, and more address space than a limit on that usually allows.
  # shellcheck disable=SC3045 # Every shell in use has ulimit -v.
  case $(uname -m)/$(ulimit -v) in
    x86_64/unlimited | aarch64/unlimited | arm64/unlimited) tuning="$room $growth" ;;
    *) tuning=${room#-XX:+UseZGC } ;;
  esac
  set -- -jar "$jar" "$@"
elif [ -n "$serving" ] || [ "${PARLOR_FAST_START:-}" = 0 ]; then
  tuning=$solving
  set -- -jar "$jar" "$@"
elif read_kit; then
  for word; do
    case " $solvers " in *" $word "*) tuning=$solving ;; esac
  done
  case $PARLOR_CALLED_AS in pbrain-*) tuning=$solving ;; esac
  # shellcheck disable=SC2086 # A word, or none
  set -- $native_access -XX:SharedArchiveFile="$kit/classes.jsa" -Dlibrary.jline.path="$kit" -cp "$kit/games.jar" parlor.Main "$@"
else
  use_copy
  (build_kit &) </dev/null >/dev/null 2>&1
  tuning=$solving
  set -- -jar "$jar" "$@"
fi
# shellcheck disable=SC2086 # Lists of words
exec "$java" $tuning $options ${PARLOR_JAVA_OPTS:-} "$@"
