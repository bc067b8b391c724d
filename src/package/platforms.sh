#!/bin/sh
# Installs what `make test-platforms` needs on Debian for x86-64, and builds each package that can run there. The JDKs
# and Debian's libraries for arm64 are kept in target/platforms.
set -eu
platforms=$PWD/target/platforms
as_root=$([ "$(id -u)" = 0 ] || echo sudo)

install_programs() {
  missing=
  for pair in wine:wine qemu-aarch64-static:qemu-user-static ssh:openssh-client readelf:binutils unzip:unzip; do
    command -v "${pair%:*}" >/dev/null || missing="$missing ${pair#*:}"
  done
  if [ -n "$missing" ]; then
    $as_root apt-get update -qq
    # shellcheck disable=SC2086 # A list of names
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends wine64 $missing
  fi
  command -v micromamba >/dev/null || {
    echo "make test-platforms: needs micromamba, to get conda-forge's JDKs: install it" >&2
    exit 2
  }
}

get_conda_jdk() {
  [ -d "$platforms/$1" ] ||
    micromamba create --yes --quiet --prefix "$platforms/$1" --platform "$1" --channel conda-forge --no-deps openjdk=17
}

# With lists of its own, so that this machine's apt learns nothing of arm64.
get_debian_arm64() {
  [ ! -d "$platforms/arm64" ] || return 0
  mkdir -p "$platforms/apt/lists/partial"
  cd "$platforms/apt"
  set -- -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Dir::State::Lists="$PWD/lists" \
    -o Dir::State::Status=/dev/null -o Dir::Cache="$PWD" -o APT::Sandbox::User="$(id -un)"
  apt-get "$@" update
  apt-get "$@" download openjdk-17-jdk-headless openjdk-17-jre-headless libc6 libstdc++6 libgcc-s1 zlib1g
  for package in *.deb; do dpkg-deb --extract "$package" root; done
  mv root "$platforms/arm64"
}

mkdir -p "$platforms"
install_programs
get_conda_jdk linux-64
get_conda_jdk win-64
(get_debian_arm64)
src/package/dist.sh linux-x86_64 "$platforms/linux-64" >/dev/null
src/package/dist.sh linux-arm64 "$platforms/arm64/usr/lib/jvm/java-17-openjdk-arm64" >/dev/null
src/package/dist.sh windows-x86_64 "$platforms/win-64"
