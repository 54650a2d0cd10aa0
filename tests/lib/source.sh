# Builds a source file as the judge did, in a temporary folder.
# shellcheck disable=SC2086 # the commands and flags are lists of words
source='' renamed='' language='' factor=1 extra=0
sanitizers='-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS'
sanitizer_options=detect_leaks=0:handle_abort=1:allow_addr2line=1:print_stacktrace=1

# find_language FILE|PROGRAM: the table of languages. The judge allowed FACTOR times its limit,
# plus EXTRA seconds. Beyond the judge's flags: -w keeps warnings out of a CE, -I stops a file
# named queue.py from importing itself, and Java needs a UTF-8 locale for Korean class names.
find_language() {
    flags='-O2 -DONLINE_JUDGE -DBOJ -w -o program' main='int main(void) { return 0; }'
    utf8='env LC_ALL=C.UTF-8'
    case ${1##*/} in
    #       NAME FACTOR EXTRA, then BUILD, RUN, and a program that does nothing
    *.c) set -- C 1 0 "${CC:-cc} -x c -std=gnu11 $flags" '' "$main" ;;
    *.cc | *.[cC][pP][pP] | *.cxx | *.c++ | *.C)
        set -- C++ 1 0 "${CXX:-c++} -x c++ -std=gnu++17 $flags" '' "$main" ;;
    *.java | java)
        set -- Java 2 1 "$utf8 javac -J-Duser.language=en -encoding UTF-8 -nowarn -cp . -d classes" \
            "$utf8 java -Xss512m -Dfile.encoding=UTF-8 -XX:+UseSerialGC -XX:-UsePerfData
            -DONLINE_JUDGE=1 -DBOJ=1 -cp classes" 'class A { public static void main(String[] a) {} }' ;;
    *.[pP][yY] | python | python3 | python3.*)
        set -- Python 3 2 'python3 -I -W ignore -m py_compile' 'python3 -I -W ignore' '' ;;
    *.js | *.[cm]js | node) set -- JavaScript 3 2 'node --check' 'node --stack-size=65536' '' ;;
    *) return 1 ;;
    esac
    language=$1 factor=$2 extra=$3 builder=$4 runner=$5 empty_program=$6
    tool=${builder#"$utf8 "} && tool=${tool%% *}
}

# is_source [FILE | COMMAND...]: a script that can run by its own #! line is a command.
is_source() {
    if [ $# -ne 1 ] || [ ! -f "$1" ]; then find_language "${1:-}"; return 1; fi
    case ${1##*/} in *.*) find_language "$1" || return ;; *) return 1 ;; esac
    [ -r "$1" ] || die "cannot read $1"
    read -r first_line <"$1"
    case $1 in */*) [ -x "$1" ] || return 0 ;; *) return 0 ;; esac
    case $first_line in *"$(printf '\r')") ;; '#!'*) return 1 ;; esac
}

# as_pasted FILE COPY: the text as a judge's editor gets it, in UTF-8 with no byte order mark.
# A Python file that names its own encoding stays in that one.
as_pasted() {
    case $(od -An -N3 -tx1 <"$1" | tr -d ' ') in
    efbbbf) tail -c +4 <"$1" >"$2" ;;
    fffe* | feff*) iconv -f UTF-16 -t UTF-8 <"$1" >"$2" ;;
    *) iconv -f UTF-8 -t UTF-8 <"$1" >"$2" 2>/dev/null || {
        ! LC_ALL=C grep -Eiq '^#.*coding[:=] *(cp949|euc|ms949)' <"$1" &&
            iconv -f CP949 -t UTF-8 <"$1" >"$2" 2>/dev/null
    } || cat <"$1" >"$2" ;;
    esac
}

# compile NAME [FLAGS]: builds that file in the folder work. Sets entry to the last word of
# the command that runs it. On failure, build.stderr says why.
compile() {
    entry=./$1 libraries=
    [ -z "${2:-}" ] || export ASAN_OPTIONS="$sanitizer_options" UBSAN_OPTIONS="$sanitizer_options"
    case $language in C*) entry=./program libraries="-lm ${2:-}" ;; esac
    guard 300 /dev/null "$scratch/build" $builder "./$1" $libraries
    [ "$language" = Java ] || { [ "$ending" = 'exit status 0' ]; return; }

    # The file must be named after its public class, and javac knows best which that is.
    class=$(sed -n 's/.* should be declared in a file named //p' "$scratch/build.stderr" | head -n 1)
    if [ -n "$class" ] && [ "$1" != "$renamed" ]; then
        mv "$work/$1" "$work/$class" || die 'cannot rename the copy of the source'
        renamed=$class && compile "$class"
        return
    fi
    [ "$ending" = 'exit status 0' ] || return
    (cd "$work" && find classes -name '*.class' -exec env LC_ALL=C.UTF-8 javap {} +) \
        >"$scratch/members" || die 'javap failed'
    entry=$(awk '/^[^ ].*[{]$/ { for (i = 1; i < NF; i++) if ($i ~ /^(class|interface)$/) class = $(i + 1)
            sub(/<.*/, "", class); rank = 1 + ($1 == "public") + 2 * (class ~ /(^|[.])Main$/) }
        / void main[(]/ && rank > best { best = rank; main = class }
        END { print main }' "$scratch/members") || die 'awk failed'
    [ -z "$entry" ] || return 0
    echo 'no class has a public static void main(String[] args)' >"$scratch/build.stderr"
    ending='exit status 1' && return 1
}

# new_work NAME: an empty folder to build and run in.
new_work() {
    work=$scratch/$1
    mkdir -p "$work/classes" || die 'cannot make a temporary folder'
}

# tools_work FLAGS: whether a program that does nothing builds and runs. If not, a
# failure is not the solution's fault, and build.stderr says why.
tools_work() {
    new_work empty
    echo "$empty_program" >"$work/A.${source##*.}" || die 'cannot write a temporary file'
    compile "A.${source##*.}" "$1" && guard 60 /dev/null "$scratch/build" $runner "$entry" &&
        [ "$ending" = 'exit status 0' ]
}

need_tools() {
    [ -z "$source" ] || tools_work '' ||
        die "the $language tools fail even on an empty program: $(head -n 5 "$scratch/build.stderr")"
}

# build_source FILE [FLAGS]: ends the script with CE if the file does not compile.
build_source() {
    source=$1
    show_progress "building $source"
    command -v "$tool" >/dev/null || die "$language needs $tool, which is not installed"
    # Deep recursion and large local arrays need more than the usual 8 MB of stack.
    # shellcheck disable=SC3045 # not POSIX, but every shell has it
    ulimit -s 524288 2>/dev/null || ulimit -s "$(ulimit -H -s)"
    new_work "solution${2:+-sanitized}"
    as_pasted "$source" "$work/${source##*/}" || die "cannot copy $source"
    compile "${source##*/}" "${2:-}" && return
    not_its_fault='No space left|quota exceeded|File too large|Killed signal|: out of memory|unmappable char'
    if [ "$ending" != 'exit status 1' ] || grep -Eq "$not_its_fault" "$scratch/build.stderr"; then
        die "$tool failed ($ending): $(head -n 5 "$scratch/build.stderr")"
    fi
    [ -z "${2:-}" ] || return
    report=$(show_verdict CE "$source" && show_file message: "$scratch/build.stderr" 14 3) || exit 2
    need_tools
    finish 0 1 "$report"
}
