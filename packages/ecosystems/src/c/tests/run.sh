# Builds one test file with the project's own build, and prints what its program prints.
# It follows the lines that set: system, folder, test, hosts, has_arguments, make_target, scripts, log, configure().
exec 3>&1 1>&2
here=$(pwd -P)

# Compiles the test in place of the source $1. It lies beside the test, since it may include its neighbours.
take_place_of() {
  test_path="$here/$test" awk '
    /^#line 1 "CROSSEXAMINE_TEST_PATH"$/ { $0 = "#line 1 \"" ENVIRON["test_path"] "\"" }
    { print }' "$scripts/test.inc" >"$test.inc"
  printf '#include "%s"\n' "$here/$test.inc" >"$1"
}

# Prints the command that compiles the source $1.
command_for() {
  wanted="$1" here="$here" awk -F '"' '
    $2 == "command" { command = $0 }
    $2 == "file" {
      sub(/^(\.\.\/)+/, "", $4)
      if ($4 == ENVIRON["wanted"] || $4 == ENVIRON["here"] "/" ENVIRON["wanted"]) { print command; exit }
    }' "$folder/compile_commands.json"
}

# Prints the program that was built from the test.
find_program() {
  find "$here/$1" -type f -perm -u+x -newer "$test.inc" -exec grep -lF '[crossexamine mark]' {} + | head -n 1
}

# Prints a script that starts the program as CTest would: in its folder, and with its variables.
as_ctest_would() {
  (cd "$folder" && ctest -N -V) | program="$1" has_arguments="$has_arguments" awk '
    function quoted(text) { gsub(/\047/, "\047\\\047\047", text); return "\047" text "\047" }
    BEGIN { name = ENVIRON["program"]; sub(/.*\//, "", name) }
    !number && $2 == "Test" && $3 == "command:" && substr($4, length($4) - length(name)) == "/" name {
      number = $1
      if (ENVIRON["has_arguments"]) { arguments = $0; sub(/^[^"]*/, "", arguments) }
    }
    $1 != number { next }
    sub(/^[0-9]+: Working Directory: /, "") { print "cd " quoted($0) }
    sub(/^[0-9]+:  /, "") && /^[A-Za-z_][A-Za-z0-9_]*=/ { print "export " quoted($0) }
    END { print "exec " quoted(ENVIRON["program"]) " " arguments }'
}

build_and_run() {
  configure || exit
  for host in $hosts; do
    compile=$(command_for "$host")
    [ -z "$compile" ] || break
  done
  [ -n "$compile" ] || { echo "Error: no target of the build has $test, or a test like it."; exit 1; }
  take_place_of "$host"
  if [ "$system" = cmake ]; then
    target=$(echo "$compile" | sed 's|.* -o [^ ]*CMakeFiles/\([^ /]*\)\.dir/.*|\1|')
    cmake --build "$folder" --parallel "$jobs" --target "$target" || exit
    program=$(find_program .)
    [ -n "$program" ] || exit
    start=$(as_ctest_would "$program")
    (cd "${program%/*}" && CROSSEXAMINE_LOG=$log sh -c "$start")
  else
    target=$(echo "$compile" | sed 's|.* -o \([^ ]*\)\.p/.*|\1|')
    ninja -C "$folder" -j "$jobs" "$target" || exit
    program=$(find_program "$folder")
    [ -n "$program" ] || exit
    # Meson starts each test with its folder and variables, and only this program's are let through.
    printf '%s\n' '[ ! "$1" -ef "$CROSSEXAMINE_PROGRAM" ] || exec "$@"' >"$log.sh"
    CROSSEXAMINE_PROGRAM=$program CROSSEXAMINE_LOG=$log \
      meson test -C "$folder" --no-rebuild --num-processes 1 --timeout-multiplier 100 --wrapper "sh '$log.sh'" >/dev/null
  fi
}

# A Makefile does not say which sources it has, so each is tried until one is compiled. Nothing old may be reused.
make_and_run() {
  for host in $hosts; do
    take_place_of "$host"
    CROSSEXAMINE_LOG=$log make -B -i "$make_target" >"$log.make" 2>&1
    cat "$log.make"
    program=$(find_program .)
    if [ -s "$log" ] || [ -n "$program" ] || grep -qF -e "$test:" -e "${host##*/}" "$log.make"; then break; fi
  done
}

if [ "$system" = make ]; then make_and_run; else build_and_run; fi
[ -s "$log" ] || [ -z "$program" ] || CROSSEXAMINE_LOG=$log "$program"
cat "$log" >&3 || exit
! grep -Eq '^\[crossexamine mark\] (signal|exit [^0])' "$log"
