const values = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
console.log(values.slice(1).reduce((sum, value) => sum + Number(value), 0));
