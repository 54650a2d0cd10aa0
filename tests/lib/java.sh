# Java's two rules about names: the file is named after its public class, and one class has main.

# name_wanted_by_javac MESSAGES: prints the file name that javac asks for, or nothing.
name_wanted_by_javac() {
    LC_ALL=C sed -n 's/.* should be declared in a file named //p' "$1" | head -n 1
}

# find_main_class FOLDER FILE: prints the class to run, of those in FOLDER/classes, or nothing.
# A real static main beats any other method of that name. After that the order is: Main, the
# public class, the class that the user's FILE is named after, other top-level ones, nested ones.
find_main_class() {
    (cd "$1" && find classes -name '*.class' -exec env LC_ALL=C.UTF-8 javap {} +) \
        >"$1/members" || die 'javap failed'
    file_class=${2%.java} LC_ALL=C awk '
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
        END { print main }' <"$1/members" || die 'awk failed'
}
