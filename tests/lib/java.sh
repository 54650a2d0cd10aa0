# Java's two rules about names: the file is named after its public class, and one class has main.

# name_wanted_by_javac MESSAGES: prints the file name that javac asks for, or nothing.
name_wanted_by_javac() {
    LC_ALL=C sed -n 's/.* should be declared in a file named //p' "$1" | head -n 1
}

# find_main_class FOLDER: prints the class to run, of those in FOLDER/classes, or nothing.
find_main_class() {
    (cd "$1" && find classes -name '*.class' -exec env LC_ALL=C.UTF-8 javap {} +) \
        >"$1/members" || die 'javap failed'
    run_awk '
        /^[^ ].*[{]$/ {
            for (i = 1; i < NF; i++) if ($i ~ /^(class|interface)$/) class = $(i + 1)
            sub(/<.*/, "", class)
            rank = 1 + ($1 == "public") + 2 * (class ~ /(^|[.])Main$/)
        }
        / void main[(]/ && rank > best { best = rank; main = class }
        END { print main }' <"$1/members"
}
