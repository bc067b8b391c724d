#!/bin/sh
# Parlor: this script, with the program's jar after it. Java reads a jar from its end.
#
# It finds a Java, chooses that Java's options and starts it; the last lines give the order. It runs on Linux and on macOS,
# so it uses only what POSIX gives, or what both have. A usual start must be quick, so that way starts few other programs.
# shellcheck disable=SC2086 # Options are kept as lists of words.
# shellcheck disable=SC3013,SC3045 # Every shell in use has -nt, -ot, -ef and ulimit -v.

fail() {
  echo "parlor: $1" >&2
  exit 1
}

# ---- The program and its Java

find_jar() {
  case $0 in
    /*) jar=$0 ;;
    *) jar=$PWD/${0#./} ;;
  esac
  while [ -L "$jar" ]; do
    link=$(command -p readlink "$jar") || fail "cannot follow the link $jar: start the file itself"
    case $link in
      /*) jar=$link ;;
      *) jar=${jar%/*}/$link ;;
    esac
  done
}

find_java() {
  folder=${jar%/*}
  if [ -x "$folder/parlor-runtime/bin/java" ]; then
    # In a package the jar is beside this file, with a Java of its own.
    java=$folder/parlor-runtime/bin/java
    jar=$folder/parlor.jar
  elif [ -n "${JAVA_HOME:-}" ] && [ -x "$JAVA_HOME/bin/java" ]; then
    java=$JAVA_HOME/bin/java
  elif ! java=$(command -v java); then
    fail "needs Java 17 or later: install it (on Debian or Ubuntu, default-jre-headless), or set JAVA_HOME"
  fi
  case $jar in
    *:*) fail "Java cannot run a file whose path has a colon: move it" ;;
  esac
}

# ---- What the program is told

set_environment() {
  PATH=${PATH:+$PATH:}/usr/bin:/bin
  export PARLOR_CALLED_AS="${PARLOR_CALLED_AS:-${0##*/}}"

  # With the window's size in hand, the first frame is made while the terminal's library still loads.
  export PARLOR_WINDOW=''
  if [ -t 0 ] && [ -t 1 ]; then
    PARLOR_WINDOW=$(stty size 2>/dev/null)
  fi
}

# In the C locale, or in one that is not installed, Java on Linux cannot spell a file name that is not ASCII. On macOS it
# always can. The user's own locale still decides what the screen shows.
set_locale() {
  export PARLOR_LC_ALL="${LC_ALL:-}"
  if [ -d /System/Library/CoreServices ]; then
    return
  fi
  case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
    C | POSIX) export LC_ALL=C.UTF-8 ;;
    *[Uu][Tt][Ff]*)
      if [ -d /usr/lib/locale/C.utf8 ] || [ -d /usr/lib/locale/C.UTF-8 ]; then
        export LC_ALL=C.UTF-8
      fi
      ;;
  esac
} 2>/dev/null

# ---- Java's options

users_options="${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-} ${PARLOR_JAVA_OPTS:-}"

# Sets $tuning to a collector and other options. Java refuses two collectors, so one that the user has chosen comes first.
tune() {
  case $users_options in
    *-XX:+Use*GC*) tuning=$2 ;;
    *) tuning="-XX:+Use$1 $2" ;;
  esac
}

# Java 17 has start-up objects ready made only for G1. Code that runs only for the first frame is not worth compiling.
tune_for_screens() {
  tune G1GC "-Xms16m -XX:Tier3InvocationThreshold=1000 -XX:Tier3MinInvocationThreshold=500 -XX:Tier3CompileThreshold=8000"
}

# The solvers run up to a third faster, and in less memory, with the serial collector.
tune_for_solving() {
  tune SerialGC "-Xms16m -Xmn8m"
}

# In megabytes, within any limit that a container or a service has. Java's usual heap is a quarter of it.
machine_memory() {
  heap=$("$java" -XX:+UseSerialGC -XX:+PrintFlagsFinal -version 2>/dev/null </dev/null | awk '$2 == "MaxHeapSize" { print $4 }')
  echo $((${heap:-4294967296} / 262144))
}

tune_for_a_room() {
  # The bots, the collector and Java's compiler give way to the screens. Java warns that priorities may need root, but
  # lowering one does not. Java's priority 9 is the collector's. At the lowest priority the compiler would get no time in a
  # full room, whose code would then stay slow.
  priorities="-XX:ThreadPriorityPolicy=1 -XX:JavaPriority1_To_OSPriority=19 -XX:CompilerThreadPriority=6 -XX:-PrintWarnings"
  priorities="$priorities -XX:JavaPriority9_To_OSPriority=8 -XX:VMThreadPriority=0"
  # Each visitor's thread takes a new buffer after a collection. Large ones fill the heap at once, which starts another.
  buffers="-XX:TLABSize=32k -XX:-ResizeTLAB"

  # The Z collector never stops the screens, but needs memory to spare. A room makes garbage for hundreds of them.
  memory=$(machine_memory)
  if [ "$memory" -lt 1800 ]; then
    collector=SerialGC
    sizes="-Xms32m -Xmn16m -XX:MaxRAMPercentage=35 -XX:ReservedCodeCacheSize=48m"
  elif [ "$memory" -lt 7000 ]; then
    collector=ZGC
    sizes="-Xms512m -XX:MaxRAMPercentage=50"
  else
    collector=ZGC
    sizes="-Xms512m -XX:SoftMaxHeapSize=1g -Xmx4g"
  fi
  case $users_options in
    *-Xm[xsn]* | *HeapSize=* | *-XX:*RAM*)
      collector=ZGC
      sizes=
      ;;
  esac
  # It also needs a 64-bit processor, and more address space than a limit on that usually allows.
  case $(uname -m)/$(ulimit -v) in
    x86_64/unlimited | aarch64/unlimited | arm64/unlimited) ;;
    *)
      collector=SerialGC
      sizes=
      ;;
  esac
  tune $collector "$priorities $buffers $sizes"
}

set_common_options() {
  options="-XX:-UsePerfData -Xlog:disable -XX:+DisplayVMOutputToStderr"
  # The VM's own output, such as the thread dump after SIGQUIT, is kept off the player's screen.
  if [ -n "$PARLOR_WINDOW" ]; then
    options="$options -XX:+UnlockDiagnosticVMOptions -XX:-DisplayVMOutput -XX:+LogVMOutput -XX:LogFile=/dev/null"
  fi
}

# ---- The cache

# What is in the cache fits one jar and one Java, and is named for their inodes, sizes and times.
find_cache() {
  case ${XDG_CACHE_HOME:-} in
    /*) cache=$XDG_CACHE_HOME/parlor ;;
    *) cache=${HOME:-/dev/null}/.cache/parlor ;;
  esac
  # Java cannot run a file whose path has a colon.
  case $cache in
    *:* | [!/]*) cache=/dev/null/none ;;
  esac

  listing=$(LC_ALL=C TZ=UTC ls -Lind "$jar" "$java" 2>/dev/null)
  # A version manager's shim stays the same when the Java behind it changes, so it is asked. This starts no VM.
  if [ ! -f "${java%/*}/../lib/modules" ] && [ ! "$java" -ef /etc/alternatives/java ]; then
    listing="$listing $("$java" -fullversion 2>&1 </dev/null | cksum)"
  fi
  id=
  set -f
  for word in $listing; do
    case $word in
      *[!0-9:]*) ;;
      *:*) id=$id-${word%:*}${word#*:} ;;
      *) id=$id-$word ;;
    esac
  done
  set +f

  # The kit makes a start quick. It is a class-data archive, a smaller jar and JLine's library.
  kit=$cache/start$id
}

keep_newest_three() {
  # shellcheck disable=SC2012 # The names are digits.
  ls -dt "$@" | tail -n +4 | while read -r old; do
    rm -rf "$old"
  done
}

# Java reads its jar for as long as it runs. With a copy it carries on when this file is overwritten.
use_copy() {
  copy=$cache/copy$id.jar
  if cmp -s "$jar" "$copy" || (make_copy); then
    jar=$copy
  fi
} </dev/null >/dev/null 2>&1

make_copy() {
  umask 077
  trap 'rm -f "$copy.$$"' EXIT
  mkdir -p "$cache" || return
  cat "$jar" >"$copy.$$" || return
  mv -f "$copy.$$" "$copy" || return
  keep_newest_three "$cache"/copy-*
  [ -f "$copy" ]
}

# Each file of a kit is given the same time, long past, as its stamp. Whatever writes to the file changes that.
is_untouched() {
  [ -s "$kit/$1" ] && [ ! "$kit/$1" -nt "$kit/stamp" ] && [ ! "$kit/$1" -ot "$kit/stamp" ]
}

# Succeeds if the kit is whole. It sets $native_access, and $solvers to the names of the commands that open no screen.
read_kit() {
  [ -d "$kit/stamp" ] && is_untouched options || return
  { read -r native_access && read -r solvers && read -r files; } 2>/dev/null <"$kit/options" || return
  for file in $files; do
    is_untouched "$file" || return
  done
}

build_kit_once() {
  trap '' HUP INT QUIT TSTP
  umask 077
  mkdir -p "$cache" || return
  # The folder is the lock. One that a failed or killed build leaves stops further tries for five minutes.
  find "$cache/" -name '*.building' -prune -mmin +5 -exec rm -rf {} +
  work=$kit.building
  mkdir "$work" || return
  read_kit || build_kit || return
  rm -rf "$work"
  keep_newest_three "$cache"/start-*[0-9]
}

# The archive holds its jar's path and time, so it is made in place. The stamp comes last, when all is on the disk.
build_kit() {
  tune_for_screens
  rm -rf "$kit"
  mkdir "$kit" "$work/stamp" || return
  touch -t 202001010000 "$work/stamp" || return

  PARLOR_WINDOW="24 80" nice "$java" $tuning $options -XX:TieredStopAtLevel=1 -XX:DumpLoadedClassList="$work/classes" \
    -jar "$jar" --training-run "$jar" "$kit" || return
  rm -rf "${kit:?}/home"
  touch -r "$work/stamp" "$kit/games.jar" || return
  nice "$java" $tuning $options -Xmx256m -Xshare:dump -XX:SharedClassListFile="$work/classes" \
    -XX:SharedArchiveFile="$work/classes.jsa" -cp "$kit/games.jar" || return
  mv "$work/classes.jsa" "$kit" || return

  (cd "$kit" && echo ./* >>options) || return
  touch -r "$work/stamp" "$kit"/* || return
  sync
  mv "$work/stamp" "$kit"
}

# ---- What is being run

# Sets $purpose to room, to plain for a run without the kit, or to games. The server's libraries are not in the kit, and a
# word after 'serve' is one of a host's commands.
find_purpose() {
  purpose=games
  before=
  for word in "$PARLOR_CALLED_AS" "$@"; do
    case $purpose/$before/$word in
      games/*/serve) purpose=room ;;
      room/serve/[!-]* | room/*/-h | room/*/--help) purpose=plain ;;
    esac
    before=$word
  done
  if [ $purpose = games ] && [ "${PARLOR_FAST_START:-}" = 0 ]; then
    purpose=plain
  fi
}

is_solving() {
  case $PARLOR_CALLED_AS in
    pbrain-*) return 0 ;;
  esac
  for word; do
    case " $solvers " in
      *" $word "*) return 0 ;;
    esac
  done
  return 1
}

find_jar
find_java
set_environment
set_locale
set_common_options
find_cache
find_purpose "$@"

if [ $purpose = room ]; then
  use_copy
  tune_for_a_room
  set -- -jar "$jar" "$@"
elif [ $purpose = plain ]; then
  tune_for_solving
  set -- -jar "$jar" "$@"
elif read_kit; then
  if is_solving "$@"; then tune_for_solving; else tune_for_screens; fi
  set -- $native_access -XX:SharedArchiveFile="$kit/classes.jsa" -Dlibrary.jline.path="$kit" -cp "$kit/games.jar" parlor.Main "$@"
else
  use_copy
  (build_kit_once &) </dev/null >/dev/null 2>&1
  tune_for_solving
  set -- -jar "$jar" "$@"
fi
exec "$java" $tuning $options ${PARLOR_JAVA_OPTS:-} "$@"
