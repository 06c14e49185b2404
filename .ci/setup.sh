# The set-up steps of ./dev, which sets `root` and `build`. They write to stderr only and leave stdin unread.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/loopcast
libraries=(
  libboost-dev libcli11-dev libcmark-dev libdouble-conversion-dev libfmt-dev libgmock-dev libgtest-dev
  libpcre2-dev librapidcheck-dev libspdlog-dev libutf8proc-dev libyaml-dev nlohmann-json3-dev
)

apt_as_root() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get "$@"
}

install_packages() {
  (($#)) || return 0
  echo "dev: missing packages: $*"
  if ! command -v apt-get >/dev/null; then
    echo "dev: there is no apt-get here; install their equivalents and run this again"
    exit 1
  fi
  apt_as_root update -qq || echo "dev: going on with the package lists at hand"
  apt_as_root install -y -qq --no-install-recommends "$@"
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

# Installs conda-forge's package NAME or NAME=VERSION into the cache, and adds its programs to the end of PATH.
need_conda_package() {
  local prefix=$cache/conda/${1%=*}
  PATH=$PATH:$prefix/bin
  [[ -f $prefix/installed ]] && return
  if ! command -v micromamba >/dev/null; then
    echo "dev: install $1, or micromamba to get it from conda-forge, and run this again"
    exit 1
  fi
  echo "dev: installing $1 from conda-forge"
  micromamba create -q -y -p "$prefix" -c conda-forge "$1"
  touch "$prefix/installed"
} >&2 </dev/null

need_conda_program() {
  command -v "$1" >/dev/null || need_conda_package "$1"
}

# Unpacks the sources of the given packages into a folder. It uses lists of its own, so the
# machine's need no `deb-src` lines.
need_package_sources() {
  local folder=$1 origin
  shift
  [[ -f $folder/unpacked ]] && return
  need_programs dpkg-source:dpkg-dev
  echo "dev: fetching the sources of $*"
  rm -rf "$folder"
  mkdir -p "$folder"/apt/lists/partial
  origin=$(source /etc/os-release && echo "${NAME%% *}")
  # Container images come without the lists that say which repositories are the system's own.
  [[ $(apt-get indextargets "Origin: $origin") ]] || apt_as_root update -qq || true
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' "Origin: $origin" |
    sort -u >"$folder/apt/sources.list"
  local apt=(apt-get -qq -o Dir::Etc::SourceList="$folder/apt/sources.list" -o Dir::Etc::SourceParts=-
    -o Dir::State::Lists="$folder/apt/lists" -o Dir::Cache="$folder/apt" -o APT::Sandbox::User="$(id -un)")
  "${apt[@]}" update
  (cd "$folder" && "${apt[@]}" source "$@" >/dev/null)
  rm -r "$folder/apt"
  touch "$folder/unpacked"
} >&2 </dev/null

need_build_tools() {
  install_packages $(missing_programs c++:g++ make:make cmake:cmake node:nodejs npm:npm) \
    $(missing_packages "${libraries[@]}")
  need_node_modules grammar
}

# Configures the folder $1 with the command that follows. One that is already configured keeps its settings.
configure_folder() {
  local folder=$1 options=()
  shift
  [[ -f $folder/build.ninja || -f $folder/Makefile ]] && return
  if [[ ! -f $folder/CMakeCache.txt ]]; then
    command -v ninja >/dev/null && options+=(-G Ninja)
    command -v ccache >/dev/null && options+=(-DCMAKE_{C,CXX}_COMPILER_LAUNCHER=ccache)
  fi
  "$@" -S "$root" -B "$folder" --log-level=WARNING "${options[@]}"
} >&2 </dev/null

# Says nothing when the target $2 is up to date.
build_in_folder() {
  cmake --build "$1" --parallel "$(nproc)" --target "$2" |
    sed -uE '/^ninja: no work|Re-checking globbed|Built target/d'
} >&2 </dev/null

configure() {
  need_build_tools
  configure_folder "$build" cmake
}

build_target() {
  configure
  build_in_folder "$build" "$1"
}

# conda-forge's later Emscripten comes with a wasm-opt that is too old for it.
emscripten_version=3.1.58

has_own_emscripten() {
  printf '%s\n' "$emscripten_version" "$(emcc -dumpversion 2>/dev/null)" | sort -VC
}

can_build_wasm() {
  [[ -f $cache/conda/emscripten/installed ]] || command -v micromamba >/dev/null || has_own_emscripten
}

build_wasm_target() {
  local emcmake=emcmake
  if ! has_own_emscripten; then
    need_conda_package "emscripten=$emscripten_version"
    emcmake=$cache/conda/emscripten/bin/emcmake
  fi
  need_build_tools
  need_package_sources "$cache/sources" cmark double-conversion pcre2 utf8proc
  configure_folder "$build/wasm" "$emcmake" cmake -DLOOPCAST_SOURCES="$cache/sources"
  build_in_folder "$build/wasm" "$1"
}
