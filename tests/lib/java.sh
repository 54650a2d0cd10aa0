# Java's two rules about names: the file is named after its public class, and one class has main.

# likely_java_name FILE: prints a name for its copy. A good guess saves a second run of javac.
likely_java_name() {
    if LC_ALL=C grep -Eq '^public class Main[[:space:]{]' <"$1"; then
        echo Main.java
    else
        printf '%s\n' "${1##*/}"
    fi
}

# name_wanted_by_javac MESSAGES: prints the file name that javac asks for, or nothing.
name_wanted_by_javac() {
    LC_ALL=C sed -n 's/.* should be declared in a file named //p' "$1" | head -n 1
}

# find_main_class FOLDER FILE: prints the class to run, of those in FOLDER/classes, or nothing.
# Usually one class alone has the name "main" in it, which saves starting javap.
find_main_class() {
    local files name
    name=$(printf '\004main') # a class file puts the length before a name
    files=$(cd "$1/classes" && LC_ALL=C find . -name '*.class' -exec grep -l "$name" {} +)
    case $files in
    '') ;;
    *"$NEWLINE"*) choose_main_class "$1" "$2" ;;
    *) printf '%s\n' "$files" | LC_ALL=C sed 's|^[.]/||; s|[.]class$||; s|/|.|g' ;;
    esac
}

# choose_main_class FOLDER FILE: as find_main_class, for any number of methods named main.
# A real static main beats any other method of that name. After that the order is: Main, the
# public class, the class that the user's FILE is named after, other top-level ones, nested ones.
choose_main_class() {
    local file_class="${2%.java}"
    export file_class
    (cd "$1" && find classes -name '*.class' -exec env LC_ALL=C.UTF-8 javap {} +) \
        >"$1/members" || die 'javap failed'
    run_awk '
        /^[^ ].*[{]$/ {
            for (i = 1; i < NF; i++) if ($i ~ /^(class|interface|enum)$/) class = $(i + 1)
            sub(/<.*/, "", class)
            name = class
            sub(/.*[.]/, "", name)
            rank = 2
            if (name == ENVIRON["file_class"]) rank = 3
            if ($1 == "public") rank = 4
            if (name == "Main") rank = 5
            if (index(name, "$")) rank = 1
        }
        / void main[(](java[.]lang[.]String(\[\]|[.][.][.]))?[)]/ {
            score = rank + 10 * ($0 ~ / static .*String/)
            if (score > best) { best = score; main = class }
        }
        END { print main }' <"$1/members"
}
