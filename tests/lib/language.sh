# The languages: how the judge built and ran each one, and what it allowed.
# shellcheck disable=SC2046,SC2086 # CC, CXX and the flags are lists of words
# shellcheck disable=SC2016 # awk's own fields

# Prints a row for each language: its name; a pattern for the ending of its files; a pattern for the
# program that runs it, or "/" for none; then the factor and the extra amount that the judge gave it
# in seconds, and the same two in megabytes.
list_languages() {
    echo '
        C           c                              /                  1 0  1 0
        C++         cc|[cC][pP][pP]|cxx|c[+][+]|C  /                  1 0  1 0
        Java        java                           java               2 1  2 16
        Python      [pP][yY]                       python(3|3[.].*)?  3 2  2 32
        JavaScript  [cm]?js                        node               3 2  2 0'
}

# ask_languages AWK-CODE [VALUE]: runs the code on each row. It can use "value" for VALUE.
ask_languages() {
    local value="${2:-}"
    export value
    list_languages | run_awk 'BEGIN { value = ENVIRON["value"] } !NF { next }'"$1"
}

# Prints the languages for a message, as "C, Java or Python".
describe_languages() {
    ask_languages '
        { text = text (text ? ", " : "") last; last = $1 }
        END { print text " or " last }'
}

# language_of FILE: prints the language of a source file, by its name. Fails if it has none.
language_of() {
    ask_languages 'value ~ "[.](" $2 ")$" { print $1 }' "$1" | grep .
}

# language_of_command PROGRAM: prints the language that a command runs, or nothing.
language_of_command() {
    ask_languages 'value ~ "^(" $3 ")$" || value ~ "[.](" $2 ")$" { print $1; exit }' "${1##*/}"
}

# allowed_seconds LANGUAGE LIMIT: prints the time that the judge allowed. LANGUAGE may be empty.
allowed_seconds() {
    scale "$1" "$2" 4
}

# allowed_megabytes LANGUAGE LIMIT: prints the memory that the judge allowed.
allowed_megabytes() {
    scale "$1" "$2" 6
}

# scale LANGUAGE LIMIT COLUMN: prints LIMIT times that column of the row, plus the next column.
scale() {
    list_languages | run_awk -v language="$1" -v limit="$2" -v column="$3" '
        NF && $1 == language { limit = limit * $column + $(column + 1) }
        END { print limit }'
}

# no_branch FUNCTION LANGUAGE: for a language that is listed, but that a function below lacks.
no_branch() {
    die "$1 in tests/lib/language.sh has no branch for $2"
}

# compiler_of LANGUAGE: prints the tool that builds or checks a file, as a list of words.
compiler_of() {
    case $1 in
    C) printf '%s\n' "${CC:-cc}" ;;
    C++) printf '%s\n' "${CXX:-c++}" ;;
    Java) echo javac ;;
    Python) echo python3 ;;
    JavaScript) echo node ;;
    *) no_branch compiler_of "$1" ;;
    esac
}

# build_command LANGUAGE FILE FLAGS: prints the command that builds FILE in the current folder.
# Beyond the judge's flags: -idirafter adds headers that a Mac lacks, -I stops a file named queue.py
# from importing itself, and Java needs a UTF-8 locale for Korean class names. The two -XX options
# only make javac start sooner. -Wuninitialized is for the "warning:" line, and -Wno-error keeps it
# from causing a CE. -w keeps warnings out of a CE's message, and is left out if there are FLAGS.
build_command() {
    local flags='-O2 -DONLINE_JUDGE -DBOJ -Wuninitialized -Wno-error -o program'
    local compiler headers="$ROOT/tests/lib/include" quiet=-w
    [ -z "$3" ] || quiet=''
    compiler=$(compiler_of "$1")
    case $1 in
    C) quote $compiler -x c -std=gnu11 $flags $quiet $(c_flags) -idirafter "$headers" "$2" -lm $3 ;;
    C++)
        flags="$flags $(cxx_flags "$quiet")"
        quote $compiler -x c++ -std=gnu++17 $flags -idirafter "$headers" "$2" -lm $3
        ;;
    Java)
        quote env LC_ALL=C.UTF-8 $compiler -J-Duser.language=en -J-XX:TieredStopAtLevel=1 \
            -J-XX:+UseSerialGC -encoding UTF-8 -nowarn -cp . -d classes "$2"
        ;;
    Python) quote $compiler -I -W ignore -m py_compile "$2" ;;
    JavaScript) quote $compiler --check "$2" ;;
    *) no_branch build_command "$1" ;;
    esac
}

# Prints the flags that make a newer C compiler accept what the judge's gcc 10 and 11 accepted.
# gcc needs -fpermissive, and clang the rest.
c_flags() {
    echo -fpermissive -Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion \
        -Wno-incompatible-pointer-types -Wno-return-type -Wno-parentheses
}

# cxx_flags QUIET: as c_flags, for C++. QUIET is -w or empty. clang makes these warnings errors,
# even with -w. g++ gets neither -w nor -fpermissive, because with either it accepts code that the
# judge rejected.
cxx_flags() {
    if $(compiler_of C++) --version 2>/dev/null | grep -q clang; then
        echo "$1" -Wno-c++11-narrowing -Wno-register -Wno-parentheses -Wno-non-pod-varargs \
            -Wno-reserved-user-defined-literal -Wno-invalid-constexpr -Wno-dtor-typedef \
            -Wno-gnu-array-member-paren-init -Wno-elaborated-enum-class \
            -Wno-delegating-ctor-cycles -Wno-invalid-specialization \
            -Wno-missing-template-arg-list-after-template-kw \
            -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE \
            -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION
    fi
}

# run_command LANGUAGE FOLDER ENTRY: prints the command that runs what was built in FOLDER.
# ENTRY is the name of the source file, or Java's main class. With reserved stack pages, Java needs
# gigabytes to throw a StackOverflowError. Java 8 lacks that option, and is told to ignore it.
run_command() {
    case $1 in
    C | C++) quote "$2/program" ;;
    Java)
        quote env LC_ALL=C.UTF-8 java -Xss512m -Dfile.encoding=UTF-8 -XX:+UseSerialGC \
            -XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0 \
            -XX:-UsePerfData -DONLINE_JUDGE=1 -DBOJ=1 -cp "$2/classes" "$3"
        ;;
    Python) quote python3 -I -W ignore "$2/$3" ;;
    JavaScript)
        quote node --stack-size=$(node_stack) --require "$ROOT/tests/lib/linux.cjs" "$2/$3"
        ;;
    *) no_branch run_command "$1" ;;
    esac
}

# Prints the judge's 65,536 kB, or less if the real stack would end first, as a Mac's does. Node can
# throw a RangeError only while it has some stack left.
node_stack() {
    local kilobytes
    kilobytes=$(raise_stack && ulimit -s)
    echo $((kilobytes - 1024 < 65536 ? kilobytes - 1024 : 65536))
}

# empty_program LANGUAGE: prints a program that does nothing.
empty_program() {
    case $1 in
    C | C++) echo 'int main(void) { return 0; }' ;;
    Java) echo 'class A { public static void main(String[] args) {} }' ;;
    Python | JavaScript) echo ;;
    *) no_branch empty_program "$1" ;;
    esac
}
