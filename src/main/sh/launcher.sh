#!/bin/sh
# Parlor: this script, with the program's jar after it. Java reads a jar from its end.
java=java
if [ -n "${JAVA_HOME:-}" ] && [ -x "$JAVA_HOME/bin/java" ]; then
  java=$JAVA_HOME/bin/java
elif ! command -v java >/dev/null 2>&1; then
  echo "parlor: needs Java 17 or later: install it (on Debian or Ubuntu, default-jre-headless), or set JAVA_HOME" >&2
  exit 1
fi
# The VM's own output, such as the thread dump after SIGQUIT, is kept off the player's screen.
# shellcheck disable=SC2086 # PARLOR_JAVA_OPTS is a list of words
exec "$java" -XX:+UseSerialGC -XX:-UsePerfData -Xms16m -Xmn8m \
  -XX:+UnlockDiagnosticVMOptions -XX:-DisplayVMOutput -XX:+LogVMOutput -XX:LogFile=/dev/null \
  --enable-native-access=ALL-UNNAMED ${PARLOR_JAVA_OPTS:-} -jar "$0" "$@"
