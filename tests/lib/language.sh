# The languages: how the judge built and ran each one, and what it allowed.
# shellcheck disable=SC2086 # CC, CXX and the flags are lists of words

# language_of FILE: prints the language of a source file, by its name. Fails if it has none.
language_of() {
    case $1 in
    *.c) echo C ;;
    *.cc | *.[cC][pP][pP] | *.cxx | *.c++ | *.C) echo C++ ;;
    *.java) echo Java ;;
    *.[pP][yY]) echo Python ;;
    *.js | *.[cm]js) echo JavaScript ;;
    *) return 1 ;;
    esac
}

# language_of_command PROGRAM: prints the language that a command runs, or nothing.
language_of_command() {
    case ${1##*/} in
    java) echo Java ;;
    python | python3 | python3.*) echo Python ;;
    node) echo JavaScript ;;
    *) language_of "$1" ;;
    esac
}

# compiler_of LANGUAGE: prints the tool that builds or checks a file, as a list of words.
compiler_of() {
    case $1 in
    C) printf '%s\n' "${CC:-cc}" ;;
    C++) printf '%s\n' "${CXX:-c++}" ;;
    Java) echo javac ;;
    Python) echo python3 ;;
    JavaScript) echo node ;;
    esac
}

# build_command LANGUAGE FILE FLAGS: prints the command that builds FILE in the current folder.
# Beyond the judge's flags: -w keeps warnings out of a CE, -I stops a file named queue.py from
# importing itself, and Java needs a UTF-8 locale for Korean class names. The two -XX options
# only make javac start sooner.
build_command() {
    local compiler flags='-O2 -DONLINE_JUDGE -DBOJ -w -o program'
    compiler=$(compiler_of "$1")
    flags="$flags $(lenient_flags "$1")"
    case $1 in
    C) quote $compiler -x c -std=gnu11 $flags "$2" -lm $3 ;;
    C++)
        quote $compiler -x c++ -std=gnu++17 $flags -idirafter "$ROOT/tests/lib/include" "$2" -lm $3
        ;;
    Java)
        quote env LC_ALL=C.UTF-8 $compiler -J-Duser.language=en -J-XX:TieredStopAtLevel=1 \
            -J-XX:+UseSerialGC -encoding UTF-8 -nowarn -cp . -d classes "$2"
        ;;
    Python) quote $compiler -I -W ignore -m py_compile "$2" ;;
    JavaScript) quote $compiler --check "$2" ;;
    esac
}

# lenient_flags LANGUAGE: prints the flags that make a newer compiler accept what the judge's
# gcc 10 and 11 accepted. gcc needs -fpermissive, and clang the rest. g++ needs none, and would
# then accept more than the judge did.
lenient_flags() {
    if [ "$1" = C ]; then
        echo -fpermissive -Wno-implicit-function-declaration -Wno-implicit-int \
            -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-type
    elif [ "$1" = C++ ] && $(compiler_of C++) --version 2>/dev/null | grep -q clang; then
        echo -Wno-c++11-narrowing -Wno-register -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE \
            -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION
    fi
}

# run_command LANGUAGE FOLDER ENTRY: prints the command that runs what was built in FOLDER.
# ENTRY is the name of the source file, or Java's main class.
run_command() {
    case $1 in
    C | C++) quote "$2/program" ;;
    Java)
        quote env LC_ALL=C.UTF-8 java -Xss512m -Dfile.encoding=UTF-8 -XX:+UseSerialGC \
            -XX:-UsePerfData -DONLINE_JUDGE=1 -DBOJ=1 -cp "$2/classes" "$3"
        ;;
    Python) quote python3 -I -W ignore "$2/$3" ;;
    JavaScript) quote node --stack-size=65536 --require "$ROOT/tests/lib/linux.cjs" "$2/$3" ;;
    esac
}

# empty_program LANGUAGE: prints a program that does nothing.
empty_program() {
    case $1 in
    C | C++) echo 'int main(void) { return 0; }' ;;
    Java) echo 'class A { public static void main(String[] args) {} }' ;;
    *) echo ;;
    esac
}

# allowed_seconds LANGUAGE LIMIT: prints the time that the judge allowed that language.
allowed_seconds() {
    case $1 in
    Java) scale "$2" 2 1 ;;
    Python | JavaScript) scale "$2" 3 2 ;;
    *) printf '%s\n' "$2" ;;
    esac
}

# allowed_megabytes LANGUAGE LIMIT: prints the memory that the judge allowed that language.
allowed_megabytes() {
    case $1 in
    Java) scale "$2" 2 16 ;;
    Python) scale "$2" 2 32 ;;
    JavaScript) scale "$2" 2 0 ;;
    *) printf '%s\n' "$2" ;;
    esac
}

# scale LIMIT FACTOR EXTRA: prints LIMIT * FACTOR + EXTRA. LIMIT may be a fraction.
scale() {
    run_awk -v limit="$1" "BEGIN { print limit * $2 + $3 }"
}
