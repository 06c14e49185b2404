# `./dev fuzz`, which sets `root`, `build` and the arguments.

targets=(pipeline answers regexp server)
seconds=60
for word; do
  if [[ $word =~ ^[0-9]+$ ]]; then
    seconds=$word
  elif [[ " pipeline answers regexp server " == *" $word "* ]]; then
    targets=("$word")
  else
    echo "usage: ./dev fuzz [pipeline|answers|regexp|server] [SECONDS]" >&2
    echo "Without a name it runs all four. Inputs and findings are kept in build/fuzz/NAME/." >&2
    exit "$([[ $word == --help ]] && echo 0 || echo 2)"
  fi
done

build=$build/fuzz
need_build_tools
need_programs clang++:clang llvm-symbolizer:llvm
install_packages $(missing_packages libclang-rt-dev)
CC=clang CXX=clang++ configure_folder "$build" cmake -DCMAKE_BUILD_TYPE=Fuzz -DLOOPCAST_FUZZ=ON
build_in_folder "$build" fuzzer

for target in "${targets[@]}"; do
  folder=$build/$target
  mkdir -p "$folder/inputs"
  node "$root/tests/fuzz/seeds.mjs" "$target" "$folder/seeds"
  # With this many features, the entropic schedule would take half of the time.
  LOOPCAST_FUZZ_TARGET=$target "$build/tests/fuzzer" -max_total_time="$seconds" -max_len=4096 -timeout=30 \
    -malloc_limit_mb=512 -rss_limit_mb=4096 -dict="$root/tests/fuzz/words.dict" -artifact_prefix="$folder/" \
    -entropic=0 -print_final_stats=1 "$folder/inputs" "$folder/seeds" "$root/tests/fuzz/cases/$target"
done
