# shellcheck shell=bash
# What the scripts that make a download share. Each sets `system`, sources this from the project's
# root, and defines `run PROGRAM ARGUMENT...` to start pogolab or pogocrypt from its unpacked archive.
: "${system:?}"
root=$PWD
work=$root/build-release
build=$work/$system
name=pogocrypt-$(sed -n 's/^project(pogocrypt VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)
stage=$work/stage-$system/$name # the folder that is packed
trial=$work/trial-$system       # where it is unpacked and played
jobs=${JOBS:-$(nproc)}

step() { echo "== $system: $1"; }
fail() { echo "$system: $1" >&2; exit 1; }
quietly() { "$@" > "$work/$system.log" 2>&1 || { tail -n 60 "$work/$system.log"; fail "see $work/$system.log"; }; }

end_jobs() {
    local job
    for job in $(jobs -p); do
        kill "$job" 2> /dev/null || true
    done
}
trap end_jobs EXIT

# configure CMAKE_OPTION...: every dependency is built from source, so that all downloads agree.
configure() {
    scripts/fetch-sources "$work/archives"
    quietly cmake -S . -B "$build" -G Ninja -DPOGO_FROM_SOURCE=all -DPOGO_ARCHIVES="$work/archives" "$@"
}

# build_and_stage TARGET...
build_and_stage() {
    step "build"
    quietly cmake --build "$build" --parallel "$jobs" --target "$@"
    rm -rf "$stage" "$trial" "dist/$name-$system".*
    mkdir -p "$trial" dist
    quietly cmake --install "$build" --prefix "$stage" --strip
}

# An archive reaches dist/ only after its trials.
publish() {
    mv "$1" dist/
    step "passed: $(du -h "dist/${1##*/}")"
}

verifies_every_recording() {
    quietly run pogolab verify --jobs "$jobs" "$root"/{tests/golden,assets/ghosts,tests/released}
    tail -n 1 "$work/$system.log"
}

# The same check by this system's own compiler and ODE.
verify_natively() {
    quietly cmake -S "$root" -B "$work/native" -G Ninja -DPOGO_HEADLESS=ON -DPOGO_ARCHIVES="$work/archives"
    quietly cmake --build "$work/native" --parallel "$jobs" --target pogolab
    "$work/native/bin/pogolab" verify "$@"
}

# await COMMAND...: until it succeeds, for up to two minutes.
await() {
    local end=$((SECONDS + 120))
    until "$@" > /dev/null 2>&1; do
        [ $SECONDS -lt $end ] || fail "gave up waiting for: $*"
        sleep 0.2
    done
}

start_display() {
    Xvfb -displayfd 3 -screen 0 800x600x24 3> "$trial/display" 2> /dev/null &
    await test -s "$trial/display"
    DISPLAY=:$(cat "$trial/display")
    export DISPLAY
}

focus_game() { xdotool search --onlyvisible --name '^Pogo Crypt' windowfocus --sync; }

# The key is pressed anew each time: Wayland drops a press that comes before the first frame.
drive_to_finish() { grep -q '^result ' "$1" || { xdotool keyup w keydown w && false; }; }

# race LOG ARGUMENT...: holds W on a short straight until the finish line, and quits by the menus.
race() {
    local log=$1
    shift
    run pogocrypt dash.map --log --quality low --size 480x270 "$@" > "$log" 2>&1 &
    local game=$!
    await grep -q '^window ready' "$log"
    await focus_game
    await drive_to_finish "$log"
    xdotool keyup w key Escape Escape Escape Return
    await test ! -d /proc/$game
    wait $game || fail "the game failed: see $trial/$log"
}

# A run by real key presses must verify, and be the one to beat after a restart.
plays_and_remembers() (
    trap end_jobs EXIT
    cd "$trial" || exit
    cp "$root/scripts/downloads/dash.map" .
    race first.log --record "うさぎ.pogo"
    race second.log
    local time
    time=$(sed -n 's/^result \([^ ]*\) best.*/\1/p' first.log)
    grep -q "^rival Best $time" second.log || fail "the best time of $time was lost"
    verify_natively "うさぎ.pogo"
    rm "うさぎ.pogo"
)
