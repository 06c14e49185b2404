# The set-up steps of ./dev, which sets `root` and `build`. They write to stderr only and leave stdin unread.

libraries=(
  libboost-dev libcli11-dev libcmark-dev libdouble-conversion-dev libfmt-dev libgmock-dev libgtest-dev
  libpcre2-dev librapidcheck-dev libspdlog-dev libutf8proc-dev libyaml-dev nlohmann-json3-dev
)

install_packages() {
  (($#)) || return 0
  echo "dev: missing packages: $*"
  if ! command -v apt-get >/dev/null; then
    echo "dev: there is no apt-get here; install their equivalents and run this again"
    exit 1
  fi
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq || echo "dev: going on with the package lists at hand"
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$@"
} >&2 </dev/null

# Each argument is PROGRAM:PACKAGE. Prints the packages whose program is not on PATH.
missing_programs() {
  local pair
  for pair; do command -v "${pair%:*}" >/dev/null || echo "${pair#*:}"; done
}

# Prints the given packages that are not installed. Without dpkg, CMake reports what it cannot find.
missing_packages() {
  command -v dpkg-query >/dev/null || return 0
  local installed package
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for package; do grep -qxF "installed $package" <<<"$installed" || echo "$package"; done
}

need_programs() {
  install_packages $(missing_programs "$@")
}

# Runs `npm ci` in the given folder of the project, unless that was done for the same lock file.
need_node_modules() {
  local lock=$root/$1/package-lock.json installed=$root/$1/node_modules/.installed-lock.json
  cmp -s "$lock" "$installed" && return
  need_programs node:nodejs npm:npm
  echo "dev: installing the npm packages of $1/"
  (cd "$root/$1" && npm ci --no-audit --no-fund --loglevel=error)
  cp "$lock" "$installed"
} >&2 </dev/null

# Puts a program on PATH. One that is missing comes from conda-forge's package of that name, into the build folder.
need_conda_program() {
  local prefix=$build/conda/$1
  PATH=$PATH:$prefix/bin
  command -v "$1" >/dev/null && return
  if ! command -v micromamba >/dev/null; then
    echo "dev: install $1, or micromamba to get it from conda-forge, and run this again"
    exit 1
  fi
  echo "dev: installing $1 from conda-forge"
  micromamba create -q -y -p "$prefix" -c conda-forge "$1"
} >&2 </dev/null

# A build folder that is already configured keeps its settings.
configure() {
  install_packages $(missing_programs c++:g++ make:make cmake:cmake node:nodejs npm:npm) \
    $(missing_packages "${libraries[@]}")
  need_node_modules grammar
  [[ -f $build/build.ninja || -f $build/Makefile ]] && return
  local options=()
  if [[ ! -f $build/CMakeCache.txt ]]; then
    command -v ninja >/dev/null && options+=(-G Ninja)
    command -v ccache >/dev/null && options+=(-DCMAKE_{C,CXX}_COMPILER_LAUNCHER=ccache)
  fi
  cmake -S "$root" -B "$build" --log-level=WARNING "${options[@]}"
} >&2 </dev/null

# Says nothing when the target is up to date.
build_target() {
  configure
  cmake --build "$build" --parallel "$(nproc)" --target "$1" |
    sed -uE '/^ninja: no work|Re-checking globbed|Built target/d'
} >&2 </dev/null
