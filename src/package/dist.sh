#!/bin/sh
# Builds one system's packages in target/dist, from target/parlor.jar. `make dist` runs it.
#
#   dist.sh [TARGET JDK]
#
# With no arguments it builds for this machine, with the Java that builds Parlor. Of a target's JDK it only reads files.
set -eu
umask 022
here=src/package
dist=$PWD/target/dist
tools=${JAVA_HOME:+$JAVA_HOME/bin/}

fail() {
  echo "make dist: $1" >&2
  exit 2
}

property() { "${tools}java" -XshowSettings:properties -version 2>&1 | sed -n "s/^ *$1 = //p"; }

# Sets the names that the JDK, the libraries and Debian each have for the target.
choose_target() {
  if [ $# = 0 ]; then
    set -- "$(uname -s | tr L l)-$(uname -m)" "$(property java.home)"
  elif [ $# != 2 ]; then
    fail "give both TARGET and JDK, as in: make dist TARGET=windows-x86_64 JDK=path/to/jdk"
  fi
  case ${1#*-} in
    x86_64 | x86-64 | x64 | amd64) machine=x86_64 jdk_arch=amd64 debian_arch=amd64 jline_arch=x86_64 ;;
    aarch64 | arm64) machine=aarch64 jdk_arch=aarch64 debian_arch=arm64 jline_arch=arm64 ;;
    *) machine= ;;
  esac
  system=${1%%-*}
  case $system/$machine in
    linux/?*) libraries=Linux ;;
    windows/?*) libraries=Windows ;;
    macos/?*) libraries=Mac ;;
    *) fail "TARGET must be linux, windows or macos, with -x86_64 or -arm64 after it, not '$1'" ;;
  esac
  name=parlor-$system-$machine
  work=$PWD/target/package/$name
  app=$work/parlor

  # A download for macOS, and one from conda-forge, have the JDK further down.
  for jdk in "$2" "$2/Contents/Home" "$2/lib/jvm" "$2/Library/lib/jvm" ''; do
    [ ! -f "$jdk/jmods/java.base.jmod" ] || break
  done
  [ -n "$jdk" ] || fail "$2 has no jmods/java.base.jmod: give the folder of a whole JDK"
  description=$("${tools}jmod" describe "$jdk/jmods/java.base.jmod")
  platform=$(echo "$description" | sed -n 's/^platform //p' | sed 's/x86_64/amd64/; s/x64/amd64/')
  [ "$platform" = "$system-$jdk_arch" ] || fail "$2 is a JDK for $platform: give one for $1"
  release=$(property java.specification.version)
  echo "$description" | grep -q "^java.base@${release}[.-]" || fail "$2 is not Java $release, which builds Parlor: give a JDK $release"
}

keep_only() { find "$1" -mindepth 1 -maxdepth 1 -type d ! -name "$2" -exec rm -r {} +; }

# Without other systems' libraries, and not compressed, since the packages are.
make_jar() {
  mkdir -p "$work/jar"
  (cd "$work/jar" && "${tools}jar" --extract --file ../../../parlor.jar)
  keep_only "$work/jar/org/sqlite/native" $libraries
  keep_only "$work/jar/org/sqlite/native/$libraries" $machine
  keep_only "$work/jar/org/jline/nativ" $libraries
  keep_only "$work/jar/org/jline/nativ/$libraries" "$jline_arch"
  "${tools}jar" --create --no-compress --file "$1" --manifest "$work/jar/META-INF/MANIFEST.MF" -C "$work/jar" .
}

make_runtime() {
  "${tools}jlink" --module-path "$jdk/jmods" --output "$1" --strip-java-debug-attributes --no-header-files --no-man-pages \
    --add-modules java.base,java.logging,java.management,java.naming,java.sql,jdk.crypto.ec,jdk.unsupported
  chmod -R u+w "$1"
  (cd "$1" && rm -f bin/keytool* bin/javaw.exe lib/jexec lib/jrt-fs.jar lib/*.lib)

  # jlink has copied the runtime's notices. Debian's Java keeps its licence apart from them.
  if [ ! -f "$1/legal/java.base/LICENSE" ]; then
    cat "$jdk/docs/copyright" target/legal/META-INF/licenses/gpl_v2/license.txt >"$1/legal/java.base/LICENSE"
  fi
}

lay_out_for_unix() {
  make_jar "$app/parlor.jar"
  make_runtime "$app/parlor-runtime"
  install -m 755 "$here/launcher.sh" "$app/parlor"
}

# This machine's strip knows only its own kind of file, and leaves any other as it is.
strip_runtime() {
  find "$app/parlor-runtime" -type f \( -name '*.so' -o -name java -o -name jspawnhelper \) \
    -exec strip --strip-unneeded {} + 2>/dev/null || true
}

# In a pipe, a failure of tar would go unnoticed.
pack() { tar --create --sort=name --owner=0 --group=0 --mtime=2020-01-01T00:00Z -I 'gzip -9n' -f - -C "$1" "$2"; }

# The unpacker checks the files against their list and their one time.
build_one_file() {
  files=$(cd "$app" && find parlor* -name legal -prune -o -type f -size +0 -print | sort | tr '\n' ' ')
  pack "$app" . >"$work/app.tar.gz"
  sed -e "s/@CHECKSUM@/$(sha256sum <"$work/app.tar.gz" | cut -c 1-16)/" -e "s/@FIRST_LINE@/$(($(wc -l <"$here/unpacker.sh") + 1))/" \
    -e "s|@FILES@|$files|" "$here/unpacker.sh" | cat - "$work/app.tar.gz" >"$dist/$name"
  chmod 755 "$dist/$name"
  if [ $machine = "$(uname -m)" ]; then ln -sf "$name" "$dist/pbrain-parlor"; fi
}

# From the libraries and the symbols' versions that the native files ask for. readelf reads those of any processor.
debian_depends() {
  needs=$(find "$app/parlor-runtime" "$work/jar" -type f \( -name '*.so' -o -name java -o -name jspawnhelper \) \
    -exec readelf --wide --dynamic --version-info {} +)
  printf 'libc6 (>= %s)' "$(echo "$needs" | grep -o 'GLIBC_2[0-9.]*' | sort -V | tail -n 1 | cut -d _ -f 2)"
  for pair in libgcc_s.so.1:'libgcc-s1 | libgcc1' libstdc++.so.6:libstdc++6 libz.so.1:zlib1g; do
    case $needs in
      *"[${pair%%:*}]"*) printf ', %s' "${pair#*:}" ;;
    esac
  done
}

build_deb() {
  rm -f "$dist"/parlor_*_"$debian_arch".deb
  root=$work/deb
  doc=$root/usr/share/doc/parlor
  maintainer="Parlor developers <parlor@packages.invalid>"
  make --no-print-directory --silent install DESTDIR="$root" PREFIX=/usr ZSH_COMPLETIONS=share/zsh/vendor-completions
  mkdir -p "$root/usr/lib" "$doc" "$root/DEBIAN"
  cp -R "$app" "$root/usr/lib/parlor"
  rm "$root/usr/lib/parlor/LICENSES"
  ln -sf ../lib/parlor/parlor "$root/usr/bin/parlor"
  find "$root/usr/lib" -name '*.so' -exec chmod 644 {} +
  gzip -9n "$root"/usr/share/man/man6/*
  cp "$here/copyright" "$doc"
  # The commands are not in /usr/games, which is missing from the PATH of root and of services.
  mkdir -p "$root/usr/share/lintian/overrides"
  echo 'parlor: package-section-games-but-contains-no-game' >"$root/usr/share/lintian/overrides/parlor"
  printf 'parlor (%s) unstable; urgency=medium\n\n  * Parlor %s.\n\n -- %s  %s\n' "$version" "$version" "$maintainer" "$(date -R)" |
    gzip -9n >"$doc/changelog.gz"

  cat >"$root/DEBIAN/control" <<EOF
Package: parlor
Version: $version
Architecture: $debian_arch
Maintainer: $maintainer
Installed-Size: $(du -sk "$root/usr" | cut -f 1)
Depends: $(debian_depends)
Section: games
Priority: optional
Description: puzzle and arcade games for the terminal
 Games such as Minesweeper and Snake, with hints, computer players, saves and
 replays, and a games room that others join with plain ssh. It brings its own
 Java runtime.
EOF
  (cd "$root" && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)
  dpkg-deb --root-owner-group -Zxz -z2 --build "$root" "$dist" >/dev/null
}

build_for_linux() {
  lay_out_for_unix
  strip_runtime
  build_one_file
  if command -v dpkg-deb >/dev/null; then build_deb; else echo "No .deb was built: that needs dpkg." >&2; fi
}

build_for_macos() {
  lay_out_for_unix
  ln -s parlor "$app/pbrain-parlor"
  pack "$work" parlor >"$dist/$name.tar.gz"
}

# The JDK's own launcher of applications reads the .cfg file of its name. The arguments are those that it has without any.
add_windows_program() {
  program=$1
  shift
  cp "$work/jpackage/classes/jdk/jpackage/internal/resources/jpackageapplauncher.exe" "$app/$program.exe"
  {
    # shellcheck disable=SC2016 # The launcher expands it.
    printf '%s\r\n' '[Application]' 'app.classpath=$APPDIR\parlor.jar' 'app.mainclass=parlor.Main' '[JavaOptions]'
    printf 'java-options=%s\r\n' -XX:+UseSerialGC -Xms16m -XX:-UsePerfData
    if [ $# != 0 ]; then
      printf '[ArgOptions]\r\n'
      printf 'arguments=%s\r\n' "$@"
    fi
  } >"$app/app/$program.cfg"
}

build_for_windows() {
  mkdir "$app/app"
  make_jar "$app/app/parlor.jar"
  make_runtime "$app/runtime"
  # Windows 10 has these itself.
  rm -f "$app"/runtime/bin/api-ms-win-*.dll "$app/runtime/bin/ucrtbase.dll"
  "${tools}jmod" extract --dir "$work/jpackage" "$jdk/jmods/jdk.jpackage.jmod"
  add_windows_program parlor
  add_windows_program pbrain-parlor tictactoe engine
  "${tools}jar" --create --no-manifest --file "$dist/$name.zip" -C "$work" parlor
}

choose_target "$@"
version=$("${tools}java" -jar target/parlor.jar --version | cut -d ' ' -f 2)
rm -rf "$work" "${dist:?}/$name"*
mkdir -p "$dist" "$app"
cp target/LICENSES "$app"
"build_for_$system"
(cd "$dist" && sha256sum -- parlor* >SHA256SUMS)
ls -lh "$dist"
