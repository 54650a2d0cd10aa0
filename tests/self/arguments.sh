# What the scripts say when they are called wrongly.

for name in judge stress explain repeat; do
    ( check "$name.sh answers -h"
        script "$name" -h
        prints 0 "usage: $name.sh *"
    )
done
( check 'a problem must be named'
    judge -t 1
    complains 2 'judge.sh: name a problem*gears (14891)*'
)
( check 'an unknown problem is an error'
    judge no-such-problem
    complains 2 'judge.sh: unknown problem*'
)
( check 'an unknown option is an error'
    judge -x sum
    complains 2 'judge.sh: unknown option*'
)
( check '-t needs a value'
    judge -t
    complains 2 'judge.sh: -t needs*'
)
for value in '' 0 0.0 . -1 1s 1.2.3; do
    ( check "-t '$value' is an error"
        judge -t "$value" sum
        complains 2 'judge.sh: -t needs*'
    )
done
for option in -j0 -jx -j1000 -n0 -nx -n99999999999 -sx -s-1; do
    ( check "$option is an error"
        stress "$option" sum
        complains 2 "stress.sh: $(echo " $option" | cut -c 2-3) needs*"
    )
done
( check 'an option after the problem is an error'
    judge sum -t 1
    complains 2 'judge.sh: *options go before*'
    : >my.py
    stress sum my.py -s 2
    complains 2 'stress.sh: cannot run my.py: options go before the problem*'
)
for name in judge stress; do
    ( check "$name.sh gives a missing program no verdict"
        script "$name" sum ./missing
        complains 2 "$name.sh: cannot run ./missing*"
    )
done
( check 'a command in quotes is pointed out'
    judge sum 'python3 my.py'
    complains 2 'judge.sh: cannot run*without quotes*'
)
( check 'a source file takes no arguments'
    : >my.c
    judge sum my.c extra
    complains 2 'judge.sh: cannot run*source file alone*'
)
( check 'several files at once are an error, even if they look executable'
    touch a.cpp b.py
    judge sum a.cpp b.py
    complains 2 'judge.sh: cannot run a.cpp: *one source file alone*loop*'
    chmod +x a.cpp
    judge sum ./a.cpp ./b.py
    complains 2 'judge.sh: cannot run ./a.cpp: *one source file alone*'
)
for file in Main.kt ./main.rs ./main.swift; do
    ( check "$file is told which languages are accepted, even if it looks executable"
        echo 'fun main() {}' >"$file"
        judge sum "$file"
        complains 2 "judge.sh: cannot run $file: *C, C++, Java, Python or JavaScript*"
        chmod +x "$file"
        judge sum "$file"
        complains 2 "judge.sh: cannot run $file: *C, C++, Java, Python or JavaScript*"
    )
done
for line in '/no/such-tool' '/usr/bin/env such-tool' ' /usr/bin/env -S such-tool -u'; do
    ( check "a script that starts with #!$line gets no verdict"
        echo "#!$line" >my.py
        chmod +x my.py
        judge sum ./my.py
        complains 2 'judge.sh: cannot run ./my.py: its #! line needs *such-tool, which is missing'
    )
done
( check 'a #! line that ends in CR is pointed out'
    printf '#!/usr/bin/env sh\r\n' >my.sh
    chmod +x my.sh
    judge sum ./my.sh
    complains 2 '*ends in CR*'
)
( check 'a program in this folder needs ./'
    make_script a.out 'echo 2'
    judge sum a.out
    complains 2 'judge.sh: cannot run*try ./a.out'
)
( check '-d needs a folder with cases'
    judge -d missing sum
    complains 2 'judge.sh: no such folder*'
    mkdir empty
    judge -d empty sum
    complains 2 'judge.sh: no cases*'
)
( check 'explain.sh takes its input on stdin'
    script explain sum my.in
    complains 2 'explain.sh: *< my.in'
)
( check 'repeat.sh takes only a source file'
    script repeat echo
    complains 2 'repeat.sh: name one source file*'
)
