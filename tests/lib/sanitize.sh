# Runs a C or C++ file again under AddressSanitizer and UBSan. What they find goes into the
# CONCLUSION (see diagnose.sh), as the fields "error", "where", "sanitize", "sanitizers" and
# "warning".

# Prints the compiler's flags. The macros turn on the checks of libstdc++ and of libc++; only the
# debug mode of libc++ prints what failed. A check is off only where gcc's manual defines the
# behaviour, as it does for a signed left shift.
sanitizer_flags() {
    echo -O1 -g1 -fsanitize=address,undefined -fno-sanitize=shift-base -fno-sanitize-recover=all \
        -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG
}

# optional_flags LANGUAGE: prints those of two flags that the compiler accepts. The first fills each
# new local variable with a pattern, so that one that is never set is not 0 by luck; gcc 11 lacks
# it. With the second, clang warns of a variable that is set only on some paths; gcc lacks it.
optional_flags() {
    local compiler flag
    compiler=$(compiler_of "$1")
    for flag in -ftrivial-auto-var-init=pattern -Wconditional-uninitialized; do
        $compiler -E "$flag" - </dev/null >/dev/null 2>&1 || continue
        printf '%s ' "$flag"
    done
}

# Exports the settings that a sanitized program reads when it starts.
export_sanitizer_options() {
    local options=detect_leaks=0:handle_abort=1:allow_addr2line=1:print_stacktrace=1
    export ASAN_OPTIONS="$options" UBSAN_OPTIONS="$options"
}

# can_be_sanitized PROGRAM: whether it is a source file in C or C++.
can_be_sanitized() {
    [ -f "$1/source" ] || return
    case $(field "$1" language) in C | C++) ;; *) return 1 ;; esac
}

# start_sanitized_build PROGRAM [FLAG]: starts to make PROGRAM/sanitized, in the background.
start_sanitized_build() {
    local seconds jobs flags optional
    seconds=$(field "$1" seconds)
    jobs=$(field "$1" jobs)
    flags=$(sanitizer_flags)
    optional=$(optional_flags "$(field "$1" language)")
    set_limits "$1/sanitized" "$seconds" "$jobs"
    start_build "$(field "$1" source)" "$1/sanitized" "$flags $optional ${2:-}"
}

# finish_sanitized_build PROGRAM: fails if the compiler cannot build or run with the sanitizers.
finish_sanitized_build() {
    local flags
    ! is_built "$1/sanitized" || return 0
    show_progress 'building with the sanitizers'
    export_sanitizer_options
    flags=$(sanitizer_flags)
    # On some systems a sanitized program hangs as it starts, so this gives up soon.
    tools_work "$(field "$1" source)" "$SCRATCH/empty-sanitized" 4 "$flags" || return
    # A warning can stop the build: the user may make it an error, or many may flood the output.
    has_compiled "$1/sanitized" || start_sanitized_build "$1" -w
    finish_build "$1/sanitized"
}

# sanitize_all PROGRAM CASES CONCLUSION: for a solution that passed every case. The first error
# turns its case's record into RE, and the first wrong answer into WA.
sanitize_all() {
    local program="$1" cases="$2" conclusion="$3" sanitized="$1/sanitized" compiler last outcome
    can_be_sanitized "$program" || return 0
    finish_sanitized_build "$program"
    note_warning "$program" "$conclusion"
    if ! is_built "$sanitized"; then
        compiler=$(compiler_of "$(field "$program" language)")
        outcome="skipped, because $compiler cannot build or run with them"
        set_field "$conclusion" sanitizers "$outcome"
        return
    fi
    run_awk -F / '{ print $1 "/sanitizers, " $2 }' <"$cases/list" >"$sanitized/list"
    run_cases "$sanitized" "$cases" "$sanitized/list" at_error_or_stop
    field "$sanitized" excused | run_awk '{ print $0 " under the sanitizers" }' >>"$program/excused"
    last=$(query "$sanitized" 'END { print file }')
    if note_error "$sanitized" "$last" "$conclusion" AC ||
        note_difference "$program" "$last" "$conclusion"; then
        overrule "$program" "$last" "$(record_field "$sanitized" "$last" verdict)"
        set_field "$conclusion" shown "$last"
        outcome='an error was found'
    elif has_records "$sanitized" 'verdict != "AC"'; then
        outcome='no error found, but they could not check every case'
    else
        outcome='no error found'
    fi
    set_field "$conclusion" sanitizers "$outcome"
}

# at_error_or_stop SANITIZED FILE: a STOP for run_cases, at any failure but a crash with no
# error in it, which may be the sanitizers' own doing.
at_error_or_stop() {
    [ "$(record_field "$1" "$2" verdict)" != RE ] || [ -n "$(find_error "$1/runs/$2.stderr" AC)" ]
}

# note_difference PROGRAM FILE CONCLUSION: fails unless only the sanitized build got WA, or both
# builds ended normally with different outputs.
note_difference() {
    local seen='the sanitized build gave a different answer' plain sanitized
    plain=$(record_field "$1" "$2" 'verdict "/" detail "/" digest')
    sanitized=$(record_field "$1/sanitized" "$2" 'verdict "/" detail "/" digest')
    case $sanitized in *flooding*) seen='the sanitized build flooded its output' ;; esac
    case $plain:$sanitized in
    AC/*:WA/*)
        seen="the plain build was right, but $seen"
        set_field "$3" sanitize yes
        ;;
    WA//*:??//*) [ "$plain" != "$sanitized" ] || return ;;
    *) return 1 ;;
    esac
    set_field "$3" error "$seen (one possible cause: a value read before it is set)"
}

# sanitize_shown PROGRAM CASES CONCLUSION: looks for an error in the failure that is shown.
sanitize_shown() {
    local program="$1" cases="$2" conclusion="$3" sanitized="$1/sanitized" shown verdict seconds
    can_be_sanitized "$program" || return 0
    finish_sanitized_build "$program"
    note_warning "$program" "$conclusion"
    is_built "$sanitized" || return 0
    shown=$(field "$conclusion" shown)
    verdict=$(record_field "$program" "$shown" verdict)
    seconds=$(field "$program" seconds)
    # Undefined behaviour that causes a hang is found early, so the user need not wait again.
    case $verdict in TLE | MLE) seconds=1 ;; esac
    set_field "$sanitized" seconds "$seconds"
    run_one_case "$sanitized" "$cases" "$shown" "sanitizers: ${shown%.*}"
    note_error "$sanitized" "$shown" "$conclusion" "$verdict" ||
        note_difference "$program" "$shown" "$conclusion"
}

# passed_when_sanitized PROGRAM FILE: whether the sanitized build has run that case, and passed it.
passed_when_sanitized() {
    can_be_sanitized "$1" && [ "$(record_field "$1/sanitized" "$2" verdict)" = AC ]
}

# note_warning PROGRAM CONCLUSION: the compiler only suspects this, so it changes no verdict. g++
# sees through a call such as std::max only in the plain build, so that is asked second.
note_warning() {
    local name warning=''
    name=$(field "$1" copy)
    ! is_built "$1/sanitized" || warning=$(find_unset_variable "$1/sanitized/build.stderr" "$name")
    [ -n "$warning" ] || warning=$(find_unset_variable "$1/build.stderr" "$name")
    set_field "$2" warning "$warning"
}

# note_error SANITIZED FILE CONCLUSION VERDICT: fails unless a sanitizer reported an error in that
# run. VERDICT is that of the plain run.
note_error() {
    local messages="$1/runs/$2.stderr" name error line text
    [ "$(record_field "$1" "$2" verdict)" != AC ] || return
    error=$(find_error "$messages" "$4")
    [ -n "$error" ] || return
    set_field "$3" error "$error"
    set_field "$3" sanitize yes
    name=$(field "$1" source)
    name=${name##*/}
    line=$(find_line "$messages" "$name")
    [ -n "$line" ] || return 0
    text=$(LC_ALL=C sed -n "${line}s/^[[:space:]]*//p" "$1/build/$name")
    set_field "$3" where "$name:$line: $text"
}
