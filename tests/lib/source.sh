# From a source file to a PROGRAM (see execute.sh), built as the judge did.

# is_source [FILE | COMMAND...]: a script that can run by its own #! line is a command.
is_source() {
    [ $# -eq 1 ] && [ -f "$1" ] && language_of "$1" >/dev/null || return
    [ -r "$1" ] || die "cannot read $1"
    case $1 in */*) [ -x "$1" ] || return 0 ;; *) return 0 ;; esac
    case $(hash_bang_of "$1") in '' | *"$(printf '\r')") ;; *) return 1 ;; esac
}

# hash_bang_of FILE: prints what follows the #! that starts the file, or nothing.
hash_bang_of() {
    local line=''
    [ "$(od -An -N2 -tx1 "$1" 2>/dev/null | tr -d ' ')" = 2321 ] || return 0
    read -r line <"$1"
    printf '%s\n' "${line#??}"
}

# as_pasted FILE COPY: the text as a judge's editor gets it, in UTF-8 with no byte order mark.
# A Python file that names its own encoding stays in that one.
as_pasted() {
    case $(od -An -N3 -tx1 <"$1" | tr -d ' ') in
    efbbbf) tail -c +4 <"$1" >"$2" ;;
    fffe* | feff*) iconv -f UTF-16 -t UTF-8 <"$1" >"$2" ;;
    *)
        iconv -f UTF-8 -t UTF-8 <"$1" >"$2" 2>/dev/null && return
        if ! LC_ALL=C grep -Eiq '^#.*coding[:=] *(cp949|euc|ms949)' <"$1"; then
            iconv -f CP949 -t UTF-8 <"$1" >"$2" 2>/dev/null && return
        fi
        cat <"$1" >"$2"
        ;;
    esac
}

# build_source FILE PROGRAM [FLAGS]: makes PROGRAM. Fails if the file does not compile.
build_source() {
    start_build "$1" "$2" "${3:-}"
    finish_build "$2"
}

# start_build FILE PROGRAM FLAGS: the first half of build_source. The compiler goes on running.
start_build() {
    local file="$1" program="$2" flags="$3" copy="${1##*/}" language compiler
    language=$(language_of "$file")
    compiler=$(compiler_of "$language")
    command -v "${compiler%% *}" >/dev/null ||
        die "$language needs ${compiler%% *}, which is not installed"
    make_folder "$program/build/classes"
    set_field "$program" source "$file"
    set_field "$program" language "$language"
    [ "$language" != Java ] || copy=$(likely_java_name "$file")
    set_field "$program" copy "$copy"
    as_pasted "$file" "$program/build/$copy" || die "cannot copy $file"
    start_compiler "$program" "$(build_command "$language" "./$copy" "$flags")"
}

# start_compiler PROGRAM COMMAND-LINE: notes its process in the field "compiler". The scripts read
# its messages, so they must be in English. LANGUAGE does that, and leaves the encoding alone.
start_compiler() {
    local LANGUAGE=en
    export LANGUAGE
    start_guard 300 1 "$1/build" /dev/null "$1/build" "$2"
    set_field "$1" compiler $!
}

# has_compiled PROGRAM: waits for the compiler, and fails unless it ended in success.
has_compiled() {
    wait "$(field "$1" compiler)" 2>/dev/null
    [ "$(ending_of "$1/build")" = 'exit status 0' ]
}

# await_compiler PROGRAM: fails if it rejected the file, and dies if it failed in another way.
await_compiler() {
    local ending compiler
    local trouble='No space left|quota exceeded|File too large|: out of memory|unmappable char'
    local killed='Killed signal|terminated with signal|failed due to signal'
    has_compiled "$1" && return
    need_ending "$1/build"
    ending=$(ending_of "$1/build")
    if [ "$ending" = 'exit status 1' ]; then
        grep -Eq "$trouble|$killed" "$1/build.stderr" || return 1
    fi
    compiler=$(compiler_of "$(field "$1" language)")
    die "$compiler failed ($ending): $(head -n 5 "$1/build.stderr")"
}

# finish_build PROGRAM: the second half of build_source.
finish_build() {
    local program="$1" language entry
    language=$(field "$program" language)
    entry=$(field "$program" source)
    entry=${entry##*/}
    if [ "$language" = Java ]; then
        await_compiler "$program" || rename_and_compile "$program" || return
        entry=$(find_main_class "$program/build" "$entry")
        if [ -z "$entry" ]; then
            set_field "$program" build.stderr 'no class has a public static void main(String[])'
            return 1
        fi
    else
        await_compiler "$program" || return
    fi
    set_field "$program" command "$(run_command "$language" "$program/build" "$entry")"
}

# is_built PROGRAM: whether finish_build has succeeded.
is_built() {
    [ -f "$1/command" ]
}

# rename_and_compile PROGRAM: tries again, if javac wanted the Java file to have another name.
rename_and_compile() {
    local wanted
    wanted=$(name_wanted_by_javac "$1/build.stderr")
    [ -n "$wanted" ] || return
    mv "$1/build/$(field "$1" copy)" "$1/build/$wanted" || die 'cannot rename the source'
    start_compiler "$1" "$(build_command Java "./$wanted" '')"
    await_compiler "$1"
}

# tools_work FILE EMPTY SECONDS FLAGS: whether a program in FILE's language that does nothing
# builds, and runs within SECONDS. It is built in the folder EMPTY, whose build.stderr says why not.
tools_work() {
    local file="$2/A.${1##*.}" empty="$2" seconds="$3"
    make_folder "$empty"
    empty_program "$(language_of "$1")" >"$file" || die 'cannot write a temporary file'
    build_source "$file" "$empty" "$4" || return
    start_guard "$seconds" 1 "$empty/build" /dev/null "$empty/build" "$(field "$empty" command)"
    await_guard $! "$empty/build"
    [ "$(ending_of "$empty/build")" = 'exit status 0' ]
}

# need_tools PROGRAM: after a CE or an RE, dies if the language's tools are at fault.
need_tools() {
    local file language empty="$SCRATCH/empty"
    file=$(field "$1" source)
    [ -n "$file" ] || return 0
    tools_work "$file" "$empty" 60 '' && return
    language=$(field "$1" language)
    die "the $language tools fail even on an empty program: $(head -n 5 "$empty/build.stderr")"
}
