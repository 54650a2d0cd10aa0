// Node loads this before a solution. Many solutions read /dev/stdin only if the platform is
// Linux, as the judge's was, and otherwise a file such as input.txt.
Object.defineProperty(process, "platform", {value: "linux"});
