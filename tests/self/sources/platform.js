const path = process.platform === "linux" ? "/dev/stdin" : "./input.txt";
const [, first, second] = require("fs").readFileSync(path, "utf8").split("\n").map(Number);
console.log(first + second);
